function compat_object_display(x, name)
  % Print an array or a table under its name, size and class.
  sizes = sprintf('%dx', size(x));
  if ~isempty(name)
    fprintf('\n%s =\n', name);
  end
  fprintf('\n  %s %s\n\n', strrep(sizes(1:end - 1), 'x', char(215)), class(x));
  disp(x);
  fprintf('\n');
end
