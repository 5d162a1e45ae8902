function result = compat_retime_gather(method, column, groups, count, name)
  % Combine the rows of a variable, which are in order of time, for each of count bins.
  if ~ischar(method)
    parts = compat_group_apply(method, {column}, groups, count);
    parts(cellfun('isempty', parts)) = {NaN};
    result = vertcat(parts{:});
  elseif strcmp(method, 'count')
    result = compat_group_sums(ones(size(groups)), groups, count) - ...
      compat_group_statistic('nummissing', column, groups, count, name);
  elseif any(strcmp(method, {'firstvalue', 'lastvalue'}))
    rows = find(~any(compat_column_missing(column, {}), 2));
    if strcmp(method, 'firstvalue')
      rows = flipud(rows);
    end
    source = zeros(count, 1);
    source(groups(rows)) = rows;
    result = compat_rows_or_missing(column, source);
  elseif isnumeric(column) || islogical(column) || compat_is_wrapped(column) && ~iscategorical(column) || ...
      strcmp(method, 'mode')
    result = compat_group_statistic(method, column, groups, count, name);
  else
    error(['retime: ', method, ' does not apply to ', name, '. Choose the numeric variables first, as in ', ...
           'TT(:, vartype(''numeric'')).']);
  end
end
