function found = compat_column_missing(column, options)
  % Mark the missing values of a table variable. options may hold indicators, of which those of its kind apply.
  if numel(options) > 1
    error('ismissing: a table takes only indicators after it. Choose variables by indexing it.');
  end
  found = logical(zeros(size(column)));
  if isempty(options)
    if ischar(column)
      found = compat_sum_along(column ~= ' ', 2) == 0;
    elseif iscellstr(column) || ~(iscell(column) || isstruct(column))
      found = compat_is_missing(column);
    end
    return
  end
  indicators = options{1};
  if ~iscell(indicators)
    indicators = {indicators};
  end
  for k = 1:numel(indicators)
    item = indicators{k};
    if isa(item, 'missing')
      found = found | compat_column_missing(column, {});
    elseif isa(column, 'categorical') && compat_is_text(item)
      found = found | ismember(column, item);
    elseif compat_is_wrapped(column) && strcmp(class(column), class(item))
      found = found | ismember(column, item) | (ismissing(column) & any(ismissing(item)));
    elseif (isnumeric(column) && isnumeric(item)) || (compat_is_text(column) && compat_is_text(item))
      found = found | ismissing(column, item);
    end
  end
end
