function varargout = light(varargin)
  % Add a light, which shades the surfaces and patches of an axes.
  % light, light(ax), light(..., name, value), h = light(...)
  % Position is its direction, or its place if Style is 'local'. It has a Color too.
  % Example:
  %   surf(peaks(10));
  %   light('Position', [-1 0 1]);
  [ax, args] = compat_axes_argument(varargin);
  if isempty(ax)
    ax = gca();
  end
  values = struct('Position', [1 0 1], 'Style', 'infinite', 'Color', [1 1 1]);
  h = compat_chart(ax, 'light', values, 'compat_draw_light');
  compat_field_mark(h, 'extent', NaN(3, 3));
  if ~isempty(args)
    set(h, args{:});
  end
  if nargout > 0
    varargout = {h};
  end
end
