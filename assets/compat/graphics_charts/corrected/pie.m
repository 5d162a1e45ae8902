function varargout = pie(varargin)
  % Pie chart. Values that sum to less than 1 give a partial pie.
  % pie(x), pie(x, explode), pie(x, labels), pie(x, explode, labels). x may hold categories.
  % explode is true for the slices to pull out; labels is a text for each, or a format such as '%.1f%%'.
  % p = pie(ax, ...) gives each slice's patch, followed by its text.
  % Example:
  %   pie([3 1 2], [0 1 0], {'Rent', 'Food', 'Other'});
  [ax, shares, explode, labels] = compat_pie_slices('pie', varargin);
  ax = compat_pie_axes(ax);
  edges = pi / 2 + 2 * pi * [0, cumsum(shares)];
  sides = {'right', 'center', 'left'};
  handles = cell(2, numel(shares));
  for k = 1:numel(shares)
    arc = linspace(edges(k), edges(k + 1), 2 + ceil(100 * shares(k)));
    out = [cos((edges(k) + edges(k + 1)) / 2), sin((edges(k) + edges(k + 1)) / 2)];
    centre = 0.1 * explode(k) * out;
    handles{1, k} = patch(centre(1) + [0, cos(arc)], centre(2) + [0, sin(arc)], k, 'Parent', ax);
    place = centre + [1.06, 1.11] .* out;
    handles{2, k} = text(ax, place(1), place(2), labels{k}, ...
      'HorizontalAlignment', sides{2 + (abs(out(1)) > 0.2) * sign(out(1))});
  end
  varargout = compat_chart_outputs(nargout, [handles{:}]);
end
