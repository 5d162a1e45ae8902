function p = nextpow2(A)
  % Find the smallest exponent p for which 2 ^ p >= abs(A).
  % nextpow2(A)
  % Example:
  %   nextpow2([0.3 1000 1024])
  magnitude = abs(double(A));
  p = magnitude;
  if ~isempty(A)
    [fraction, p] = log2(magnitude);
    p = p - (fraction == 0.5);
    p = compat_where(p, ~isfinite(magnitude), magnitude);
  end
  p = cast(p, class(compat_number(A)));
end
