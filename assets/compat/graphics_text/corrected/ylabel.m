function varargout = ylabel(varargin)
  % Label the y axis.
  % ylabel(text) takes TeX, and a cell or an array of strings for several lines. ylabel(target, text) names the axes.
  % h = ylabel(..., name, value) sets properties of the text, such as FontSize, Color, Rotation and Interpreter.
  % Example:
  %   plot(1:3);
  %   ylabel('C_A (mol/m^3)', 'FontSize', 12);
  made = compat_set_label('ylabel', 'YLabel', varargin);
  varargout = made(1:min(1, nargout));
end
