function varargout = pie(varargin)
  % Pie chart. Values that sum to less than 1 give a partial pie.
  % pie(x), pie(x, explode), pie(x, labels), pie(x, explode, labels). x may hold categories.
  % explode is true for the slices to pull out; labels is a text for each, or a format such as '%.1f%%'.
  % p = pie(ax, ...) gives each slice's patch, followed by its text.
  % Example:
  %   pie([3 1 2], [0 1 0], {'Rent', 'Food', 'Other'});
  [ax, args] = compat_axes_argument(varargin);
  if ~any(numel(args) == 1:3)
    compat_chart_error('pie', 'give the values, and at most the slices to pull out and the labels.');
  end
  [x, names] = compat_pie_values('pie', args{1});
  shares = x / max(sum(x), 1 - 1e-9);
  explode = false(size(x));
  labels = '%.0f%%';
  for k = 2:numel(args)
    if isnumeric(args{k}) || islogical(args{k})
      explode = args{k} ~= 0;
    elseif k == 2 && ~isempty(names) && all(ismember(cellstr(args{k}), names)) && numel(args{k}) ~= numel(names)
      explode = ismember(names, cellstr(args{k}));
    else
      labels = args{k};
    end
  end
  if isa(labels, 'string') && isscalar(labels)
    labels = char(labels);
  end
  if ischar(labels) && size(labels, 1) == 1 && any(labels == '%')
    format = labels;
    labels = cell(size(x));
    for k = 1:numel(x)
      labels{k} = sprintf(format, 100 * shares(k));
      if strcmp(format, '%.0f%%') && shares(k) > 0 && shares(k) < 0.01
        labels{k} = '< 1%';
      end
      if ~isempty(names)
        labels{k} = [names{k}, ' (', labels{k}, ')'];
      end
    end
  elseif ~iscell(labels)
    labels = cellstr(labels);
  end
  if numel(explode) ~= numel(x) || numel(labels) ~= numel(x)
    compat_chart_error('pie', 'explode and the labels must have one element for each value.');
  end
  ax = compat_pie_axes(ax);
  edges = pi / 2 + 2 * pi * [0, cumsum(shares)];
  sides = {'right', 'center', 'left'};
  handles = cell(2, numel(x));
  for k = 1:numel(x)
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
