function varargout = cheby1(n, ripple, edges, varargin)
  % Design a Chebyshev filter with a ripple of Rp decibels in its passband, which ends at Wp.
  % [b, a] = cheby1(n, Rp, Wp), with the further inputs and outputs of butter
  % Example:
  %   [b, a] = cheby1(4, 1, 0.2);
  angles = compat_prototype_angles('cheby1', n, ripple);
  poles = -sinh(asinh(1 / sqrt(10 ^ (ripple / 10) - 1)) / n + 1i * angles);
  varargout = compat_iir('cheby1', zeros(0, 1), poles, 10 ^ (-ripple / 20 * mod(n + 1, 2)), edges, varargin, nargout);
end
