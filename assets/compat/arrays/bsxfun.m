function C = bsxfun(operation, A, B)
  % Apply an element-wise function to two arrays, each repeated along its dimensions of size 1.
  % C = bsxfun(fun, A, B)
  % Example:
  %   bsxfun(@max, [1; 5], [2 3 4])
  narginchk(3, 3);
  if ~isa(operation, 'function_handle')
    error('bsxfun:function', 'bsxfun: the first input must be a function handle, such as @plus.');
  end
  [wideA, wideB] = compat_same_size('bsxfun', A, B);
  name = func2str(operation);
  if isempty(wideA) || any(strcmp(name(1 + (name(1) == '@'):end), bsxfun_elementwise()))
    C = operation(wideA, wideB);
    return
  end
  % Any other function need only take two columns, or a column and a scalar.
  shape = size(wideA);
  wideA = reshape(wideA, shape(1), []);
  wideB = reshape(wideB, shape(1), []);
  rowsA = 1:size(A, 1);
  rowsB = 1:size(B, 1);
  columns = arrayfun(@(k) operation(wideA(rowsA, k), wideB(rowsB, k)), 1:size(wideA, 2), 'UniformOutput', false);
  if any(cellfun(@numel, columns) ~= shape(1))
    error('bsxfun:function', 'bsxfun: the function must work element by element.');
  end
  C = reshape([columns{:}], shape);
end

function names = bsxfun_elementwise()
  names = {'plus', 'minus', 'times', 'rdivide', 'ldivide', 'power', 'max', 'min', 'rem', 'mod', 'atan2', 'atan2d', ...
           'hypot', 'eq', 'ne', 'lt', 'le', 'gt', 'ge', 'and', 'or', 'xor', 'bitand', 'bitor', 'bitxor'};
end
