function varargout = yticks(varargin)
  % Choose or read the places of the ticks on the y axis.
  % yticks(values), 'auto' or 'manual'. yticks and yticks('mode') read. One or more axes may come first.
  % Example:
  %   plot(1:3);
  %   yticks(1:3);
  varargout = compat_scale_function('yticks', 'YTick', varargin, nargout);
end
