function varargout = zplane(zs, ps)
  % Zeros and poles of a discrete filter, with the unit circle. A number beside one tells how often it occurs.
  % zplane(z, p) takes columns of zeros and poles, and zplane(b, a) rows of coefficients.
  % [hz, hp, ht] = zplane(...) gives the zeros, the poles, and the guides with the numbers.
  % Example:
  %   zplane([1 2 1], [1 -0.9 0.5]);
  if nargin == 1
    ps = ones(1, isrow(zs) && ~isscalar(zs));
  end
  if ~isnumeric(zs) || ~isnumeric(ps)
    compat_chart_error('zplane', 'give columns of zeros and poles, or rows of coefficients.');
  elseif size(zs, 1) <= 1 && size(ps, 1) <= 1 && max(numel(zs), numel(ps)) > 1
    count = max(numel(zs), numel(ps));
    zs = roots([zs, zeros(1, count - numel(zs))]);
    ps = roots([ps, zeros(1, count - numel(ps))]);
  end
  ax = compat_chart_axes([], 'on');
  reach = 1.15 * max(abs([1; real(zs(:)); imag(zs(:)); real(ps(:)); imag(ps(:))]));
  angles = linspace(0, 2 * pi, 181);
  color = compat_next_color(ax);
  [points, markers, marks] = deal({zs(:), ps(:)}, 'ox', cell(1, 2));
  others = {};
  for k = 1:2
    z = points{k};
    marks{k} = line(ax, 'XData', real(z), 'YData', imag(z), 'LineStyle', 'none', 'Marker', markers(k), ...
      'MarkerSize', 7, 'Color', color);
    for j = 1:numel(z)
      same = find(abs(z - z(j)) < 0.02 * reach);
      if numel(same) > 1 && same(1) == j
        others{end + 1} = text(ax, real(z(j)) + 0.04 * reach, imag(z(j)) + 0.06 * reach, sprintf('%d', numel(same)));
      end
    end
  end
  guides = line(ax, [cos(angles), NaN, -reach, reach, NaN, 0, 0], [sin(angles), NaN, 0, 0, NaN, -reach, reach], ...
    'LineStyle', ':', 'Color', color);
  set(ax, 'XLim', [-reach, reach], 'YLim', [-reach, reach], 'DataAspectRatio', [1, 1, 1]);
  xlabel(ax, 'Real Part');
  ylabel(ax, 'Imaginary Part');
  varargout = compat_chart_outputs(nargout, marks{:}, vertcat(guides, others{:}));
end
