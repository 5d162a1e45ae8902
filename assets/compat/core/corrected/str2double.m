function x = str2double(text)
  % Read numbers from text.
  % str2double(text), where text is characters, strings or a cell of texts. What is not a number gives NaN.
  % Example:
  %   str2double({'-inf', '1e3', 'none'})
  if isnumeric(text) || islogical(text)
    compat_used('str2double');
    x = NaN;
    if ~isempty(text)
      x = NaN(size(text));
    end
    return
  end
  if ischar(text) && size(text, 1) > 1
    compat_used('str2double');
    text = cellstr(text);
  end
  x = builtin('str2double', text);
  if isreal(x)
    return
  end
  % Nelson reads a sign and an i as the imaginary unit, whatever follows: -inf is -i to it.
  text = cellstr(text);
  for k = reshape(find(real(x) == 0 & abs(imag(x)) == 1), 1, [])
    word = lower(strtrim(text{k}));
    if ~isempty(regexp(word, '^[-+]?inf(inity)?$', 'once'))
      compat_used('str2double');
      x(k) = imag(x(k)) * Inf;
    elseif ~isempty(regexp(word, '^[-+]?[ij][a-z]', 'once'))
      compat_used('str2double');
      x(k) = NaN;
    end
  end
  if ~any(imag(x(:)))
    x = real(x);
  end
end
