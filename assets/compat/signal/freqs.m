function varargout = freqs(b, a, w)
  % Return the frequency response of an analog filter, or plot it if there is no output.
  % h = freqs(b, a, w), at frequencies w in radians a second; [h, w] = freqs(b, a), freqs(b, a, n)
  % The 200 or n frequencies that it chooses are evenly spaced on a log axis, a decade or more round the poles and zeros.
  % Example:
  %   h = freqs(1, [1, 1], logspace(-1, 1, 5));
  if nargin < 3
    w = 200;
  end
  if isscalar(w)
    corners = abs([roots(b); roots(a)]);
    decades = log10(corners(corners > 0));
    if isempty(decades)
      decades = 0;
    end
    w = logspace(floor(min(decades) + 1e-9) - 1, ceil(max(decades) - 1e-9) + 1, w)';
  end
  h = polyval(b, 1i * w) ./ polyval(a, 1i * w);
  varargout = {h, w};
  if nargout == 0
    varargout = {};
    curves = {@loglog, @semilogx; abs(h), angle(h) * 180 / pi; 'Magnitude', 'Phase (degrees)'};
    for k = 1:2
      subplot(2, 1, k);
      draw = curves{1, k};
      draw(w, curves{2, k});
      xlabel('Frequency (rad/s)');
      ylabel(curves{3, k});
      grid('on');
    end
  end
end
