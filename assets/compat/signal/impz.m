function varargout = impz(b, varargin)
  % Return the impulse response of a digital filter, or plot it if there is no output.
  % [h, t] = impz(b, a), impz(b, a, n), impz(b, a, n, fs); n is a count, or a vector of sample numbers from 0.
  % Without n, it runs until a stable response has fallen to 5e-5 of its start.
  % Example:
  %   [h, t] = impz(1, [1, -0.5], 10);
  given = compat_defaults_for({1, [], 1}, varargin);
  [a, n, rate] = given{1:3};
  if ~isvector(b) || ~isvector(a)
    error('impz:filter', 'impz: b and a must be vectors. Second-order sections are not supported.');
  end
  if isempty(n)
    radius = max([0; abs(roots(a))]);
    if radius > 1 - 1e-5
      error('impz:length', 'impz: this response does not die away, so give the number of samples.');
    end
    n = max(numel(b), floor(log(5e-5) / log(radius)));
  end
  samples = n(:);
  if isscalar(n)
    samples = (0:n - 1)';
  end
  if any(samples < 0 | samples ~= fix(samples))
    error('impz:samples', 'impz: the sample numbers must be whole, and from 0.');
  end
  h = filter(b, a, [1; zeros(max([0; samples]), 1)]);
  varargout = {h(samples + 1), samples / rate};
  if nargout == 0
    stem(varargout{2}, varargout{1}, 'filled');
    labels = {'n (samples)', 'Time (s)'};
    xlabel(labels{1 + (nargin > 3)});
    ylabel('Amplitude');
    title('Impulse Response');
    varargout = {};
  end
end
