function values = compat_defaults_for(values, given)
  % Overwrite a cell of defaults with the inputs that are given and not empty.
  for k = 1:numel(given)
    if ~isempty(given{k}) || k > numel(values)
      values{k} = given{k};
    end
  end
end
