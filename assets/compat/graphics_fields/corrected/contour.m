function varargout = contour(varargin)
  % Draw the lines along which Z is constant.
  % contour(Z), contour(X, Y, Z), contour(..., levels), contour(..., linespec)
  % contour(..., name, value), contour(ax, ...)
  % levels is their number, or a vector of them: [v v] for one. [C, h] = contour(...) gives the matrix of contourc.
  % Example:
  %   contour(peaks(20), -4:2:4, 'ShowText', 'on');
  [C, h] = compat_contour('contour', varargin);
  outputs = {C, h};
  varargout = outputs(1:nargout);
end
