function varargout = freqz(b, varargin)
  % Return the frequency response of a digital filter, or plot it if there is no output.
  % [h, w] = freqz(b, a, n), freqz(b, a, n, 'whole'), freqz(b, a, w); a last input fs gives frequencies in hertz.
  % Example:
  %   [h, f] = freqz([1, 1] / 2, 1, 64, 1000);
  given = compat_defaults_for({1}, varargin);
  a = given{1};
  rest = given(2:end);
  if ~isvector(b) || ~isvector(a)
    error('freqz:filter', 'freqz: b and a must be vectors. Second-order sections are not supported.');
  end
  isNumber = cellfun(@isnumeric, rest);
  turn = 0.5;
  for k = find(~isNumber)
    turn = 0.5 + 0.5 * strcmp(compat_full_name('freqz', 'range', rest{k}, {'half', 'whole'}), 'whole');
  end
  numbers = compat_defaults_for({512, 2 * pi}, rest(isNumber));
  [f, rate] = numbers{1:2};
  if isscalar(f)
    f = (0:f - 1)' * (turn * rate / f);
  end
  delay = exp(-2i * pi * f / rate);
  h = polyval(b(end:-1:1), delay) ./ polyval(a(end:-1:1), delay);
  varargout = {h, f};
  if nargout == 0
    varargout = {};
    [f, label] = compat_frequency_axis(f, sum(isNumber) > 1, rate);
    curves = {20 * log10(abs(h)), unwrap(angle(h)) * 180 / pi; 'Magnitude (dB)', 'Phase (degrees)'};
    for k = 1:2
      subplot(2, 1, k);
      plot(f, curves{1, k});
      xlabel(label);
      ylabel(curves{2, k});
      grid('on');
    end
  end
end
