function varargout = refline(varargin)
  % Straight line across the present x limits. It leaves what is drawn in place.
  % refline(slope, intercept), h = refline(ax, [slope intercept]); with neither, it is lsline.
  % Example:
  %   scatter(1:4, [2 1 4 3]);
  %   refline(1, 0);
  [ax, args] = compat_given_axes(varargin);
  coefficients = [args{:}];
  if isempty(coefficients)
    h = lsline(ax);
  elseif numel(coefficients) > 2 || ~isnumeric(coefficients)
    compat_chart_error('refline', 'give a slope and an intercept.');
  else
    h = compat_straight_line(ax, [coefficients(:)', 0], compat_next_color(ax));
  end
  varargout = compat_chart_outputs(nargout, h);
end
