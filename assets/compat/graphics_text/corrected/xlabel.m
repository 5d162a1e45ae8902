function varargout = xlabel(varargin)
  % Label the x axis.
  % xlabel(text) takes TeX, and a cell or an array of strings for several lines. xlabel(target, text) names the axes.
  % h = xlabel(..., name, value) sets properties of the text, such as FontSize, Color, Rotation and Interpreter.
  % Example:
  %   plot(1:3);
  %   xlabel('C_A (mol/m^3)', 'FontSize', 12);
  made = compat_set_label('xlabel', 'XLabel', varargin);
  varargout = made(1:min(1, nargout));
end
