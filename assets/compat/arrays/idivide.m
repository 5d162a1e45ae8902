function C = idivide(A, B, rounding)
  % Divide integers, with a choice of how to round.
  % C = idivide(A, B) rounds towards zero.
  % C = idivide(A, B, rounding), where rounding is 'fix', 'floor', 'ceil' or 'round'.
  % One input must be of an integer class, and the other of that class or double.
  % Example:
  %   idivide(int32([-7 7]), int32(2), 'floor')
  narginchk(2, 3);
  if nargin < 3
    rounding = 'fix';
  end
  rounding = validatestring(rounding, {'fix', 'floor', 'ceil', 'round'}, 'idivide');
  kind = class(A);
  if ~isinteger(A)
    kind = class(B);
  end
  if ~(isinteger(A) || isinteger(B)) || ~(isa(A, kind) || isa(A, 'double')) || ~(isa(B, kind) || isa(B, 'double'))
    error('idivide:class', 'idivide: one input must be of an integer class, and the other of that class or double.');
  end
  [A, B] = compat_same_size('idivide', A, B);
  if any(abs(double(A(:))) >= flintmax())
    error('idivide:large', 'idivide: numbers above flintmax are not supported. Use bitshift for powers of two.');
  end
  C = cast(feval(rounding, double(A) ./ double(B)), kind);
end
