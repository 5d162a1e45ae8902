function names = compat_interval_names(lower, upper)
  % Name intervals [a, b) from the texts of their ends.
  names = cell(numel(lower), 1);
  for k = 1:numel(names)
    names{k} = ['[', lower{k}, ', ', upper{k}, ')'];
  end
end
