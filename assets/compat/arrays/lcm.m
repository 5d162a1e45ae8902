function L = lcm(A, B)
  % Give the least common multiples of the elements of two arrays.
  % L = lcm(A, B), for positive whole numbers.
  % Example:
  %   lcm([4 5], 6)
  narginchk(2, 2);
  [A, B] = compat_same_size('lcm', A, B);
  if ~isnumeric(A) || ~isnumeric(B) || ~isreal(A) || ~isreal(B) || ...
     any(A(:) < 1 | B(:) < 1 | A(:) ~= fix(A(:)) | B(:) ~= fix(B(:)) | isinf(A(:)) | isinf(B(:)))
    error('lcm:input', 'lcm: the inputs must hold positive whole numbers.');
  end
  kind = class(A(1:0) + B(1:0));
  A = cast(A, kind);
  B = cast(B, kind);
  L = A;
  if ~isempty(A)
    L = A .* (B ./ gcd(A, B));
  end
end
