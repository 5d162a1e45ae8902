function varargout = rticklabels(varargin)
  % Set or read the labels of the radii in polar axes.
  % rticklabels(pax, labels), rticklabels(pax, 'auto'), rticklabels(pax, 'manual')
  % value = rticklabels(pax), mode = rticklabels(pax, 'mode')
  % Example:
  %   polarplot(0:3, 1:4);
  %   rticklabels({'a', 'b'});
  varargout = compat_polar_setting('rticklabels', 'RTickLabel', varargin);
end
