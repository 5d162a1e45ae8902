function varargout = grp2idx(group)
  % Number the groups of a grouping variable.
  % [index, names] = grp2idx(group). Numbers are in rising order, categories in theirs, and texts as they first appear.
  % A missing value has the index NaN.
  % Example:
  %   [index, names] = grp2idx({'b', 'a', 'b'})
  if ischar(group)
    group = cellstr(group);
  end
  if ~isvector(group)
    compat_stat_error('grp2idx', 'the grouping variable must be a vector.');
  end
  group = reshape(group, [], 1);
  if isa(group, 'categorical')
    varargout = {double(group), categories(group)};
    return
  end
  index = NaN(numel(group), 1);
  known = find(~compat_is_missing(group));
  if isnumeric(group) || islogical(group)
    [levels, ~, places] = unique(group(known));
    names = arrayfun(@num2str, double(levels), 'UniformOutput', false);
  else
    [names, ~, places] = unique(cellstr(group(known)), 'stable');
  end
  index(known) = places;
  varargout = {index, names};
end
