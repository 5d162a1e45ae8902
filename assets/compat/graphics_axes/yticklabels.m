function varargout = yticklabels(varargin)
  % Choose or read the labels of the ticks on the y axis.
  % yticklabels(labels), 'auto' or 'manual'. With no input, or 'mode', it reads. One or more axes may come first.
  % Example:
  %   plot(1:3);
  %   yticklabels({'low', '', 'high'});
  varargout = compat_scale_function('yticklabels', 'YTickLabel', varargin, nargout);
end
