function c = compat_operate(operator, a, b)
  % Apply an element-wise operator to two arrays, each repeated along its dimensions of size 1.
  if ~isscalar(a) && ~isscalar(b) && ~isequal(size(a), size(b)) && compat_operate_needed(operator, a, b)
    compat_used('expansion');
    shape = size(b);
    b = compat_operate_to(b, size(a));
    a = compat_operate_to(a, shape);
  end
  switch operator
    case '.*'
      c = a .* b;
    case '.^'
      c = a .^ b;
    case {'==', '~=', '!=', '<>'}
      if isfloat(a) && ~issparse(a)
        a = +a; % Nelson takes two names of one array for equal, NaN or not
      end
      if operator(1) == '='
        c = a == b;
      else
        c = a ~= b;
      end
    case '<'
      c = a < b;
    case '>'
      c = a > b;
    case '<='
      c = a <= b;
    case '>='
      c = a >= b;
    case '&'
      c = a & b;
    case '|'
      c = a | b;
  end
end

function needed = compat_operate_needed(operator, a, b)
  % Objects, and sizes that do not fit, are left to the operator.
  sizeA = [size(a), ones(1, ndims(b) - ndims(a))];
  sizeB = [size(b), ones(1, ndims(a) - ndims(b))];
  needed = compat_operate_plain(a) && compat_operate_plain(b) && all(sizeA == sizeB | sizeA == 1 | sizeB == 1);
  % Nelson multiplies a matrix by a row or a column rightly, and without the copy.
  if needed && strcmp(operator, '.*') && numel(sizeA) == 2
    needed = isvector(a) && isvector(b);
  end
end

function plain = compat_operate_plain(x)
  plain = (isnumeric(x) || islogical(x) || ischar(x) || isstring(x)) && ~issparse(x);
end

function x = compat_operate_to(x, shape)
  shape = [shape, ones(1, ndims(x) - numel(shape))];
  indices = cell(1, numel(shape));
  for k = 1:numel(shape)
    if size(x, k) == 1
      indices{k} = ones(1, shape(k));
    else
      indices{k} = 1:size(x, k);
    end
  end
  x = x(indices{:});
end
