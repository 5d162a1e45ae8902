function options = compat_nan_flags(options)
  % Respell the flags for missing times and categories as those for NaN.
  for k = 1:numel(options)
    if ischar(options{k}) || isstring(options{k})
      options{k} = regexprep(char(options{k}), '^(omit|include)(nat|missing|undefined)$', '$1nan');
    end
  end
end
