function varargout = zlim(varargin)
  % Choose or read the limits of the z axis.
  % zlim([low high]), in which Inf leaves an end to the data, or 'auto', 'manual', 'tight', 'padded' or 'tickaligned'
  % zlim, zlim('mode') and zlim('method') read. One or more axes may come first.
  % Example:
  %   plot3(1:3, 1:3, 1:3);
  %   zlim([0 4]);
  varargout = compat_scale_function('zlim', 'ZLim', varargin, nargout);
end
