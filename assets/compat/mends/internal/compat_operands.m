function [a, b] = compat_operands(operator, a, b)
  % Give two operands one size. Objects, and sizes that do not fit, are left to the operator.
  for x = {a, b}
    if ~(isnumeric(x{1}) || islogical(x{1}) || ischar(x{1}) || isstring(x{1})) || issparse(x{1})
      return
    end
  end
  sizeA = [size(a), ones(1, ndims(b) - ndims(a))];
  sizeB = [size(b), ones(1, ndims(a) - ndims(b))];
  % Nelson multiplies a matrix by a row or a column rightly, and without the copy.
  isRight = strcmp(operator, '.*') && numel(sizeA) == 2 && isvector(a) ~= isvector(b) && ~isempty(a) && ~isempty(b);
  if ~isRight && all(sizeA == sizeB | sizeA == 1 | sizeB == 1)
    compat_used('expansion');
    shape = sizeA + (sizeA == 1) .* (sizeB - 1);
    a = compat_operand_to(a, sizeA, shape);
    b = compat_operand_to(b, sizeB, shape);
  end
end
