function varargout = cheby2(n, loss, edges, varargin)
  % Design a Chebyshev filter that is Rs decibels down in its stopband, which starts at Ws.
  % [b, a] = cheby2(n, Rs, Ws), with the further inputs and outputs of butter
  % Example:
  %   [b, a] = cheby2(4, 40, 0.3);
  angles = compat_prototype_angles('cheby2', n, loss);
  poles = -1 ./ sinh(asinh(sqrt(10 ^ (loss / 10) - 1)) / n + 1i * angles);
  nulls = 1i ./ sin(reshape(angles(angles ~= 0), [], 1));
  varargout = compat_iir('cheby2', nulls, poles, 1, edges, varargin, nargout);
end
