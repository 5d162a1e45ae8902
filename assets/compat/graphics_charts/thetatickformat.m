function varargout = thetatickformat(varargin)
  % Set or read the format of the labels of the angles in polar axes, with the forms of rtickformat.
  % Example:
  %   polarplot(0:3, 1:4);
  %   thetatickformat('%g deg');
  varargout = compat_polar_format('thetatickformat', 'ThetaTickLabelFormat', varargin);
end
