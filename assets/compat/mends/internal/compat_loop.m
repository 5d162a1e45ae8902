function values = compat_loop(values)
  % Put each column of datetimes, durations or categories in a struct, which a for loop can step through.
  if isobject(values) && compat_is_wrapped(values)
    columns = cell(1, numel(values) / max(1, size(values, 1)));
    for k = 1:numel(columns)
      columns{k} = values(:, k);
    end
    values = struct('compat_column', columns);
  end
end
