function angles = compat_prototype_angles(caller, n, varargin)
  % Check a filter's order and any ripple, and return the angles of the Butterworth poles from the negative real axis.
  if ~compat_stat_is_count(n, 1) || nargin > 2 && ~(isscalar(varargin{1}) && varargin{1} > 0)
    error([caller, ':order'], [caller, ': the order must be a positive whole number, and any ripple above 0 dB.']);
  end
  angles = pi * (1 - n:2:n - 1)' / (2 * n);
end
