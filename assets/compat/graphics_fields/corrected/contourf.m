function varargout = contourf(varargin)
  % Draw the lines along which Z is constant, and fill between them.
  % contourf(Z), contourf(X, Y, Z), contourf(..., levels), contourf(..., linespec)
  % contourf(..., name, value), contourf(ax, ...)
  % levels is their number, or a vector of them: [v v] for one. [C, h] = contourf(...) gives the matrix of contourc.
  % Example:
  %   contourf(peaks(20), 8, 'LineColor', 'none');
  [C, h] = compat_contour('contourf', varargin);
  outputs = {C, h};
  varargout = outputs(1:nargout);
end
