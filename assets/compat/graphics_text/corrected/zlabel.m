function varargout = zlabel(varargin)
  % Label the z axis.
  % zlabel(text) takes TeX, and a cell or an array of strings for several lines. zlabel(target, text) names the axes.
  % h = zlabel(..., name, value) sets properties of the text, such as FontSize, Color, Rotation and Interpreter.
  % Example:
  %   plot3(1:3, 1:3, 1:3);
  %   zlabel('C_A (mol/m^3)', 'FontSize', 12);
  made = compat_set_label('zlabel', 'ZLabel', varargin);
  varargout = made(1:min(1, nargout));
end
