function row = compat_fingerprint(value)
  % The numbers and texts within cells and structs as one row, to tell whether a drawing is still up to date.
  if isstruct(value)
    value = struct2cell(value);
  end
  if ~iscell(value)
    row = [numel(value), reshape(double(value), 1, [])];
    row(isnan(row)) = -Inf;
    return
  end
  row = numel(value);
  for k = 1:numel(value)
    row = [row, compat_fingerprint(value{k})];
  end
end
