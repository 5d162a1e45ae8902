function c = compat_operate(operator, a, b)
  % Apply an element-wise operator to two arrays, each repeated along its dimensions of size 1.
  if ~isscalar(b) && ~isscalar(a) && ~isequal(size(a), size(b))
    [a, b] = compat_operands(operator, a, b);
  end
  switch operator
    case '.*'
      c = a .* b;
    case '.^'
      c = a .^ b;
    case '+'
      c = a + b;
    case '-'
      c = a - b;
    case './'
      c = a ./ b;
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
    otherwise
      if isfloat(a) && ~issparse(a)
        a = +a; % Nelson takes two names of one array for equal, NaN or not
      end
      if operator(1) == '='
        c = a == b;
      else
        c = a ~= b;
      end
  end
end
