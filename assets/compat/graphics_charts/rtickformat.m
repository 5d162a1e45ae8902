function varargout = rtickformat(varargin)
  % Set or read the format of the labels of the radii in polar axes.
  % rtickformat(pax, format) takes a format of sprintf, or 'percentage', 'degrees', 'usd', 'eur', 'gbp' or 'auto'.
  % Example:
  %   polarplot(0:3, 1:4);
  %   rtickformat('%g dB');
  varargout = compat_polar_format('rtickformat', 'RTickLabelFormat', varargin);
end
