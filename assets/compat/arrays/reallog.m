function y = reallog(x)
  % Find natural logarithms, and refuse a complex result.
  % y = reallog(x)
  % Example:
  %   reallog([1 10])
  y = compat_real_only('reallog', log(x));
end
