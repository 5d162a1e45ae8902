function y = linspace(first, last, count)
  % Make a row of evenly spaced points.
  % linspace(first, last), linspace(first, last, count), where count is rounded down
  % Example:
  %   linspace(0, 1, 5)
  if nargin < 3
    count = 100;
  elseif count ~= floor(count)
    compat_used('linspace');
    count = floor(count);
  end
  if isreal(first) == isreal(last)
    y = builtin('linspace', first, last, count);
  else
    compat_used('linspace');
    y = complex(linspace(real(first), real(last), count), linspace(imag(first), imag(last), count));
  end
end
