function y = clip(x, lower, upper)
  % Limit values to a range.
  % y = clip(x, lower, upper), where the bounds expand against x. NaN stays NaN.
  % Example:
  %   clip([-2 0.5 3], 0, 1)
  narginchk(3, 3);
  if any(compat_elementwise('gt', lower, upper), 'all')
    compat_stat_error('clip', 'the lower bound must not be above the upper one.');
  end
  y = min(max(x, lower, 'includenan'), upper, 'includenan');
end
