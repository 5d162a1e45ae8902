function [a, b] = compat_operands(operator, a, b)
  % Give two operands one size. Objects, and sizes that do not fit, are left to the operator.
  for x = {a, b}
    if ~(isnumeric(x{1}) || islogical(x{1}) || ischar(x{1}) || isstring(x{1})) || issparse(x{1})
      return
    end
  end
  % ndims can count a last dimension of size 1, which size leaves out.
  sizeA = [size(a), ones(1, numel(size(b)) - numel(size(a)))];
  sizeB = [size(b), ones(1, numel(sizeA) - numel(size(b)))];
  % Some cases in two dimensions Nelson gets right, and without the copy.
  isRight = strcmp(operator, '.*') && numel(sizeA) == 2 && isvector(a) ~= isvector(b) && ~isempty(a) && ~isempty(b);
  isRight = isRight || numel(sizeA) == 2 && any(strcmp(operator, {'+', '-', './'}));
  if ~isRight && all(sizeA == sizeB | sizeA == 1 | sizeB == 1)
    compat_used('expansion');
    shape = sizeA + (sizeA == 1) .* (sizeB - 1);
    a = compat_operand_to(a, sizeA, shape);
    b = compat_operand_to(b, sizeB, shape);
  end
end
