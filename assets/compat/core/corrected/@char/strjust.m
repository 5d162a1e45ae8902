function text = strjust(text, side)
  % Justify each row of a character array, by default to the right. Nelson's own takes only one row.
  if nargin < 2
    side = 'right';
  end
  if size(text, 1) > 1
    compat_used('strjust');
    text = char(strjust(num2cell(text, 2), side));
  else
    text = builtin('strjust', text, side);
  end
end
