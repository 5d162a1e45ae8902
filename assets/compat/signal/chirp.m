function y = chirp(t, f0, t1, f1, method, phase)
  % Return a cosine whose frequency sweeps from f0 at time 0 to f1 at time t1.
  % y = chirp(t, f0, t1, f1), chirp(..., method), chirp(..., method, phase) with the phase in degrees
  % method: 'linear' (default), 'quadratic' or 'logarithmic'
  % Example:
  %   y = chirp(0:0.001:1, 0, 1, 100);
  if nargin == 1
    [f0, t1, f1] = deal(0, 1, 100);
  end
  if nargin < 5 || isempty(method)
    method = 'linear';
  end
  if nargin < 6
    phase = 0;
  end
  order = find(strcmp(compat_full_name('chirp', 'method', method, {'linear', 'quadratic', 'logarithmic'}), ...
    {'linear', 'quadratic'}));
  if f0 == f1
    cycles = f0 * t;
  elseif ~isempty(order)
    cycles = f0 * t + (f1 - f0) / (order + 1) / t1 ^ order * t .^ (order + 1);
  elseif f0 > 0 && f1 > 0
    cycles = f0 * t1 / log(f1 / f0) * ((f1 / f0) .^ (t / t1) - 1);
  else
    error('chirp:frequency', 'chirp: a logarithmic sweep needs positive frequencies.');
  end
  y = cos(2 * pi * cycles + phase * pi / 180);
end
