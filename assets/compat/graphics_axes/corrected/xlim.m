function varargout = xlim(varargin)
  % Choose or read the limits of the x axis.
  % xlim([low high]), in which Inf leaves an end to the data, or 'auto', 'manual', 'tight', 'padded' or 'tickaligned'
  % xlim, xlim('mode') and xlim('method') read. One or more axes may come first.
  % Example:
  %   plot(1:3);
  %   xlim([0 4]);
  varargout = compat_scale_function('xlim', 'XLim', varargin, nargout);
end
