function varargout = xline(varargin)
  % Vertical line across the axes, at each of some x values. It leaves what is drawn in place.
  % xline(x), xline(x, lineSpec), xline(x, lineSpec, labels)
  % h = xline(ax, ..., name, value) takes Color, LineWidth, Alpha, Label, LabelOrientation,
  % LabelHorizontalAlignment, LabelVerticalAlignment and the font's properties.
  % Example:
  %   plot(1:5);
  %   xline(3, '--r', 'Limit');
  varargout = compat_constant_lines('xline', varargin, nargout);
end
