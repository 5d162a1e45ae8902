function R = mrdivide(A, B)
  % Refuse. Nelson would give a number, or nothing.
  error('/: a string is text. Convert it with double.');
end
