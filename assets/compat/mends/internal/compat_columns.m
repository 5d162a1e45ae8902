function columns = compat_columns(array, value, severalRows)
  % Return the columns that the colon of array(rows, :) = value stands for.
  if ~isequal(size(array), [0 0])
    shape = size(array);
    columns = 1:prod(shape(2:end)); % Nelson crashes where ':' as text has to grow an array
  elseif isvector(value) && ~severalRows
    columns = 1:numel(value);
  else
    columns = 1:size(value, 2);
  end
end
