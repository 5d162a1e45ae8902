function found = ishandle(h)
  % Tell which graphics objects have not been deleted.
  % Example:
  %   exists = ishandle(gca());
  found = isgraphics(h);
end
