function varargout = zticklabels(varargin)
  % Choose or read the labels of the ticks on the z axis.
  % zticklabels(labels), 'auto' or 'manual'. With no input, or 'mode', it reads. One or more axes may come first.
  % Example:
  %   plot3(1:3, 1:3, 1:3);
  %   zticklabels({'low', '', 'high'});
  varargout = compat_scale_function('zticklabels', 'ZTickLabel', varargin, nargout);
end
