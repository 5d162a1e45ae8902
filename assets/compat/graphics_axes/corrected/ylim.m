function varargout = ylim(varargin)
  % Choose or read the limits of the y axis.
  % ylim([low high]), in which Inf leaves an end to the data, or 'auto', 'manual', 'tight', 'padded' or 'tickaligned'
  % ylim, ylim('mode') and ylim('method') read. One or more axes may come first.
  % Example:
  %   plot(1:3);
  %   ylim([0 4]);
  varargout = compat_scale_function('ylim', 'YLim', varargin, nargout);
end
