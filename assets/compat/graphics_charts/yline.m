function varargout = yline(varargin)
  % Horizontal line across the axes, at each of some y values, with the forms of xline.
  % Example:
  %   plot(1:5);
  %   yline([2 4], ':', {'Low', 'High'});
  varargout = compat_constant_lines('yline', varargin, nargout);
end
