function found = isvalid(h)
  % Tell which graphics objects have not been deleted.
  % Example:
  %   exists = isvalid(gca());
  found = isgraphics(h);
end
