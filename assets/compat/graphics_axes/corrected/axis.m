function varargout = axis(varargin)
  % Choose or read the limits and the shape of an axes.
  % axis([xmin xmax ymin ymax]), which may go on with zmin zmax and cmin cmax; limits = axis reads them.
  % axis('tight'), 'padded', 'tickaligned', 'auto', 'auto x' and the like, or 'manual' choose how limits are found.
  % axis('equal'), 'image', 'square', 'fill', 'vis3d' or 'normal' choose the shape.
  % axis('on'), 'off', 'xy' and 'ij' show, hide and turn it. Several options may follow one or more axes.
  % Example:
  %   plot(cos(0:0.1:6.3), sin(0:0.1:6.3));
  %   axis('equal', 'tight');
  [ax, args] = compat_target(varargin);
  for k = numel(args):-1:2
    if ischar(args{k}) && ~isempty(regexp(args{k}, '^[xyz]+$', 'once')) && strcmpi(args{k - 1}, 'auto')
      args{k - 1} = ['auto ', args{k}];
      args(k) = [];
    end
  end
  for k = 1:numel(ax)
    for j = 1:numel(args)
      compat_axis_option(ax(k), args{j});
    end
  end
  varargout = {};
  if nargout > 0 || isempty(args)
    letters = 'XYZ';
    limits = [];
    for k = 1:3 - isequal(get(ax(1), 'View'), [0 90])
      limits = [limits, compat_axis_values(ax(1), letters(k), get(ax(1), [letters(k), 'Lim']))];
    end
    varargout = {limits};
  end
end
