function varargout = ezplot(varargin)
  % Curve of a function or a formula, with the formula as its title. See fplot and fimplicit for more control.
  % ezplot(f) spans -2 pi to 2 pi; ezplot(f, [from to]). With two variables, f = 0 is drawn.
  % ezplot(xt, yt) draws a parametric curve from 0 to 2 pi; ezplot(xt, yt, [from to]). h = ezplot(ax, ...)
  % Example:
  %   ezplot('x^2 - 2*x', [-1 3]);
  [ax, args] = compat_given_axes(varargin);
  range = [];
  if numel(args) > 1 && isnumeric(args{end})
    range = args{end};
    args(end) = [];
  end
  if ~any(numel(args) == [1, 2])
    compat_chart_error('ezplot', 'give one function or two, and at most an interval.');
  end
  f = compat_as_function('ezplot', args{1});
  if isempty(range)
    range = [2 * pi * (numel(args) - 2), 2 * pi];
  end
  label = compat_function_text(args{1});
  if numel(args) == 2
    g = compat_as_function('ezplot', args{2});
    h = fplot(ax, f, g, range);
    label = ['x = ', label, ', y = ', compat_function_text(args{2})];
    axis(ax, 'equal');
  elseif ~isempty(regexp(func2str(f), '^@\([^)]*,', 'once'))
    h = fimplicit(ax, f, range);
    if ~any(label == '=')
      label = [label, ' = 0'];
    end
  else
    h = fplot(ax, f, range);
  end
  title(ax, label);
  xlabel(ax, 'x');
  varargout = compat_chart_outputs(nargout, h);
end
