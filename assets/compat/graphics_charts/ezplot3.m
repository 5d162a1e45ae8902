function varargout = ezplot3(varargin)
  % Parametric curve in three dimensions, from 0 to 2 pi unless an interval is given. See fplot3 for more control.
  % h = ezplot3(ax, xt, yt, zt, [from to])
  % Example:
  %   ezplot3('sin(t)', 'cos(t)', 't', [0 12]);
  [ax, args] = compat_given_axes(varargin);
  if numel(args) == 3
    args{4} = [0, 2 * pi];
  end
  varargout = compat_chart_outputs(nargout, fplot3(ax, args{:}));
end
