function y = sawtooth(t, peak)
  % Return a sawtooth or triangle wave of period 2 * pi, between -1 and 1.
  % y = sawtooth(t), sawtooth(t, peak) with the maximum at that fraction of the period: 0.5 gives a triangle.
  % Example:
  %   y = sawtooth(0:0.5:10, 0.5);
  if nargin < 2
    peak = 1;
  elseif ~isscalar(peak) || ~(peak >= 0 && peak <= 1)
    error('sawtooth:peak', 'sawtooth: the place of the maximum must be one number from 0 to 1.');
  end
  phase = mod(t, 2 * pi) / (2 * pi);
  rising = phase < peak | peak == 1;
  y = 2 * (1 - phase) / (1 - peak) - 1;
  y(find(rising)) = 2 * phase(rising) / peak - 1;
end
