function varargout = xticks(varargin)
  % Choose or read the places of the ticks on the x axis.
  % xticks(values), 'auto' or 'manual'. xticks and xticks('mode') read. One or more axes may come first.
  % Example:
  %   plot(1:3);
  %   xticks(1:3);
  varargout = compat_scale_function('xticks', 'XTick', varargin, nargout);
end
