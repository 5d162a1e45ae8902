function result = compat_retime_sample(method, column, old, new, name)
  % Return the values of a variable at new times, from those that are not missing.
  if strcmp(method, 'fillwithmissing')
    [~, source] = ismember(new, old);
    result = compat_rows_or_missing(column, source);
    return
  elseif size(column, 2) > 1
    result = compat_retime_sample(method, column(:, 1), old, new, name);
    result = [result, compat_retime_sample(method, column(:, 2:end), old, new, name)];
    return
  end
  rows = find(~compat_column_missing(column, {}));
  rows = rows(compat_stable_order(old(rows), 'ascend'));
  if numel(rows) < 2
    error(['retime: ', name, ' needs two or more values that are not missing.']);
  end
  new = new - old(rows(1));
  old = old(rows) - old(rows(1));
  if any(strcmp(method, {'previous', 'next', 'nearest'}))
    source = interp1(old, rows, min(max(new, 0), old(end)), method);
    source(new < 0 & strcmp(method, 'previous') | new > old(end) & strcmp(method, 'next')) = 0;
    result = compat_rows_or_missing(column, source);
  elseif isfloat(column)
    result = interp1(old, column(rows), new, method, 'extrap');
  else
    error(['retime: ', name, ' is a ', class(column), ', and cannot be interpolated. Use previous or nearest.']);
  end
end
