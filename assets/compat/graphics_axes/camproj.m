function varargout = camproj(varargin)
  % Choose or read the projection of an axes. Nelson draws no perspective.
  % camproj('orthographic') or camproj('perspective'), with one or more axes first
  % Example:
  %   plot3(1:3, 1:3, 1:3);
  %   camproj('orthographic');
  varargout = compat_scale_function('camproj', 'Projection', varargin, nargout);
end
