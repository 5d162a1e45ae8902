function delete(h)
  % Delete graphics objects, and what was drawn for them.
  % Example:
  %   h = plot(magic(3));
  %   delete(h(1:2));
  for k = 1:numel(h)
    one = h(k);
    if isgraphics(one)
      compat_detach(one);
    end
    if isgraphics(one)
      builtin('@graphics_object/delete', one);
    end
  end
end
