function fontsize(varargin)
  % Change the size of all the text in a figure, an axes or other objects.
  % fontsize(target, size, 'points') sets it, and the units may be 'pixels' too. fontsize(target, 'increase'),
  % 'decrease' and fontsize(target, 'scale', factor) keep its proportions. With no target it takes the current figure.
  % Example:
  %   plot(1:3);
  %   title('Larger');
  %   fontsize(gcf(), 14, 'points');
  args = varargin;
  if ~isempty(args) && isa(args{1}, 'graphics_object')
    targets = args{1};
    args = args(2:end);
  else
    targets = gcf();
  end
  points = 0;
  factor = 0;
  if isscalar(args) && any(strcmpi(args{1}, {'increase', 'decrease'}))
    factor = 0.9 + 0.2 * strcmpi(args{1}, 'increase');
  elseif numel(args) == 2 && isequal(strcmpi(args{1}, 'scale'), true) && isnumeric(args{2})
    factor = args{2};
  elseif isscalar(args) && isnumeric(args{1})
    points = args{1};
  elseif numel(args) == 2 && isnumeric(args{1}) && any(strcmpi(args{2}, {'points', 'pixels'}))
    points = args{1} * (1 - 0.25 * strcmpi(args{2}, 'pixels'));
  end
  if ~isscalar(points + factor) || ~(points + factor > 0)
    error('graphics:text', 'fontsize takes a size and ''points'' or ''pixels'', ''increase'', ''decrease'', or ''scale'' and a factor.');
  end
  % Labels and legends take their sizes from their axes only when the figure is finished.
  compat_finish(compat_figure_of(targets(1)));
  objects = compat_lettered(targets);
  sizes = zeros(size(objects));
  for k = 1:numel(objects)
    sizes(k) = points + factor * get(objects{k}, 'FontSize');
  end
  for k = 1:numel(objects)
    set(objects{k}, 'FontSize', sizes(k));
  end
end
