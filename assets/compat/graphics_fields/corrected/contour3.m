function varargout = contour3(varargin)
  % Draw the lines along which Z is constant, each at its own height.
  % contour3(Z), contour3(X, Y, Z), contour3(..., levels), contour3(..., linespec)
  % contour3(..., name, value), contour3(ax, ...)
  % levels is their number, or a vector of them: [v v] for one. [C, h] = contour3(...) gives the matrix of contourc.
  % Example:
  %   contour3(peaks(20), 12);
  [C, h] = compat_contour('contour3', varargin);
  outputs = {C, h};
  varargout = outputs(1:nargout);
end
