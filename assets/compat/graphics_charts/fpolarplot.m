function varargout = fpolarplot(varargin)
  % Curve of a radius that is a function of the angle, in polar axes.
  % fpolarplot(f) spans 0 to 2 pi; h = fpolarplot(pax, f, [from to], lineSpec, name, value)
  % Example:
  %   fpolarplot(@(t) 1 + cos(t), 'r');
  [ax, args] = compat_given_axes(varargin);
  if isempty(args)
    compat_chart_error('fpolarplot', 'give the function.');
  end
  range = [0, 2 * pi];
  if numel(args) > 1 && isnumeric(args{2})
    range = compat_rising_pair('fpolarplot', args{2});
    args(2) = [];
  end
  [theta, r] = compat_sample_curve({compat_as_function('fpolarplot', args{1})}, range, 23);
  varargout = compat_chart_outputs(nargout, polarplot(ax, theta, r, args{2:end}));
end
