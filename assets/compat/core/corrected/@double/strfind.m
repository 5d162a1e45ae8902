function starts = strfind(values, pattern)
  % Find where a row of numbers holds a pattern. Nelson's own never finds one.
  starts = [];
  if ~isempty(values) && ~isempty(pattern)
    if ~isrow(values) || ~isrow(pattern) || iscell(pattern) || isstring(pattern)
      compat_stat_error('strfind', 'numbers and their pattern must be rows.');
    end
    compat_used('strfind');
    starts = 1:numel(values) - numel(pattern) + 1;
    for k = 1:numel(pattern)
      starts = starts(values(starts + k - 1) == double(pattern(k)));
    end
  end
  if isempty(starts)
    starts = [];
  end
end
