function compat_display(object, name)
  % Show an object under a name, as a statement with no semicolon does.
  if ~isempty(name)
    fprintf('\n%s =\n\n', name);
  end
  disp(object);
end
