function varargout = polarbubblechart(varargin)
  % Bubble chart in polar coordinates, with angles in radians.
  % b = polarbubblechart(pax, theta, r, sizes, c, name, value), with the forms of bubblechart
  % Example:
  %   polarbubblechart(1:4, [2 4 3 5], [10 200 50 120]);
  varargout = compat_scatter('polarbubblechart', varargin, nargout);
end
