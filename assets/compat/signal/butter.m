function varargout = butter(n, edges, varargin)
  % Design a Butterworth filter.
  % [b, a] = butter(n, Wn), butter(n, Wn, kind); [z, p, k] = butter(...)
  % Wn is the cutoff, or two, as a fraction of half the sampling rate. kind: 'low', 'high', 'bandpass' or 'stop'
  % butter(..., 's') gives an analog filter, with Wn in radians a second.
  % Method: the bilinear transform of the analog prototype.
  % Example:
  %   [b, a] = butter(4, 0.2);
  poles = -exp(1i * compat_prototype_angles('butter', n));
  varargout = compat_iir('butter', zeros(0, 1), poles, 1, edges, varargin, nargout);
end
