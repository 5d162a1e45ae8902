function varargout = xticklabels(varargin)
  % Choose or read the labels of the ticks on the x axis.
  % xticklabels(labels), 'auto' or 'manual'. With no input, or 'mode', it reads. One or more axes may come first.
  % Example:
  %   plot(1:3);
  %   xticklabels({'low', '', 'high'});
  varargout = compat_scale_function('xticklabels', 'XTickLabel', varargin, nargout);
end
