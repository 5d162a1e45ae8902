function y = realsqrt(x)
  % Find square roots, and refuse a complex result.
  % y = realsqrt(x)
  % Example:
  %   realsqrt([4 9])
  y = compat_real_only('realsqrt', sqrt(x));
end
