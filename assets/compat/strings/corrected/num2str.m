function text = num2str(A, style)
  % Write numbers as text.
  % text = num2str(A) keeps up to four decimals, and at least five digits.
  % text = num2str(A, digits)
  % text = num2str(A, format) applies a format of sprintf to each row.
  % Example:
  %   num2str(pi)
  %   num2str(7, '%03d')
  plain = nargin == 1 && isscalar(A) && isnumeric(A) && isreal(A) && abs(A) < 1e11;
  if plain && A == fix(A)
    text = builtin('num2str', A + 0);
    return
  end
  compat_used('num2str');
  if plain
    text = builtin('num2str', double(A), 5 + (abs(A) >= 1) * floor(log10(abs(double(A)))));
    return
  end
  if ischar(A) || isstring(A)
    text = char(A);
    return
  elseif ~isnumeric(A) && ~islogical(A)
    error('num2str:input', ['num2str: the input must be numeric, not a ', class(A), '.']);
  elseif isempty(A)
    text = '';
    return
  end
  A = full(A);
  A = reshape(A, size(A, 1), []);
  if ~isinteger(A)
    A = double(A) + 0;
  end
  if nargin == 2 && ~isnumeric(style)
    template = compat_text('num2str', style);
    if ~isreal(A)
      A = reshape([real(A); imag(A)], size(A, 1), []);
    end
  else
    if nargin < 2
      [width, conversion] = num2str_layout(A);
    else
      validateattributes(style, {'numeric'}, {'scalar', 'integer', 'nonnegative'}, 'num2str', 'precision');
      width = style + 7 + any(real(A(:)) < 0);
      conversion = sprintf('.%dg', style);
    end
    if ~isreal(A)
      text = num2str_complex(A, conversion);
      return
    elseif isscalar(A)
      text = sprintf(['%', conversion], A);
      return
    end
    template = sprintf('%%%d%s', width, conversion);
  end
  rows = arrayfun(@(row) sprintf(template, compat_take(A, 1, row)), (1:size(A, 1))', 'UniformOutput', false);
  text = char(rows);
  used = find(sum(double(~isspace([text; repmat(' ', 1, size(text, 2))])), 1));
  if isempty(used)
    text = '';
  else
    text = text(:, used(1):used(end));
  end
end

function [width, conversion] = num2str_layout(A)
  parts = double([real(A(:)); imag(A(:))]);
  finite = isfinite(parts);
  top = max([0; abs(parts(finite))]);
  digits = floor(log10(top + (top == 0))) + 1;
  if isinteger(A) || (all(parts(finite) == fix(parts(finite))) && top <= 1e15)
    width = max(digits, 3 * ~all(finite)) + 2;
    conversion = '.16g';
    if isinteger(A)
      conversion = 'd';
    end
  else
    digits = min(max(digits + 4, 5), 16);
    width = digits + 7 + any(parts < 0);
    conversion = sprintf('.%dg', digits);
  end
end

function text = num2str_complex(A, conversion)
  text = repmat(' ', size(A, 1), 0);
  for k = 1:size(A, 2)
    reals = char(compose(['%', conversion], real(A(:, k))));
    imaginaries = char(compose(['%+', conversion, 'i'], imag(A(:, k))));
    text = [text, repmat(' ', size(A, 1), 3 * (k > 1)), strjust(reals, 'right'), imaginaries];
  end
end
