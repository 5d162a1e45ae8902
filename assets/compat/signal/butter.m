function varargout = butter(n, edges, varargin)
  % Design a digital Butterworth filter.
  % [b, a] = butter(n, Wn), butter(n, Wn, kind); [z, p, k] = butter(...)
  % Wn is the cutoff, or two, as a fraction of half the sampling rate. kind: 'low', 'high', 'bandpass' or 'stop'
  % Method: the bilinear transform of the analog prototype.
  % Example:
  %   [b, a] = butter(4, 0.2);
  kind = compat_filter_kind('butter', edges, varargin);
  if ~isscalar(n) || n < 1 || n ~= fix(n) || nargout > 3
    error('butter:order', 'butter: the order must be a positive whole number. State-space outputs are not supported.');
  end
  warped = tan(pi * edges / 2);
  poles = -exp(1i * pi * (1 - n:2:n - 1)' / (2 * n));
  centre = (1 + 1i * sqrt(prod(warped))) / (1 - 1i * sqrt(prod(warped)));
  if isscalar(edges)
    poles = warped * poles;
  else
    half = poles * diff(warped) / 2;
    poles = [half + sqrt(half .^ 2 - prod(warped)); half - sqrt(half .^ 2 - prod(warped))];
  end
  poles = (1 + poles) ./ (1 - poles);
  nulls = struct('low', -1, 'high', 1, 'bandpass', [1, -1], 'stop', [centre, conj(centre)]);
  passed = struct('low', 1, 'high', -1, 'bandpass', centre, 'stop', 1);
  nulls = reshape(ones(n, 1) * nulls.(kind), [], 1);
  gain = abs(prod((passed.(kind) - poles) ./ (passed.(kind) - nulls)));
  varargout = {nulls, poles, gain};
  if nargout < 3
    varargout = {gain * real(poly(nulls)), real(poly(poles))};
  end
end
