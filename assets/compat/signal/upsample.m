function y = upsample(x, n, phase)
  % Insert n - 1 zeros after each sample.
  % y = upsample(x, n), upsample(x, n, phase), which delays the samples by phase
  % Example:
  %   y = upsample([1, 2, 3], 2);
  if nargin < 3
    phase = 0;
  end
  if n < 1 || phase < 0 || phase >= n || any([n, phase] ~= fix([n, phase]))
    error('upsample:factor', 'upsample: n and phase must be whole numbers, with phase from 0 to n - 1.');
  end
  [x, layout] = compat_dim_first(x, []);
  y = cast(zeros(n * size(x, 1), size(x, 2)), class(x));
  y(1 + phase:n:end, :) = x;
  y = compat_dim_back(y, layout);
end
