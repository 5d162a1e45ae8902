function varargout = thetaticklabels(varargin)
  % Set or read the labels of the angles in polar axes.
  % thetaticklabels(pax, labels), thetaticklabels(pax, 'auto'), thetaticklabels(pax, 'manual')
  % value = thetaticklabels(pax), mode = thetaticklabels(pax, 'mode')
  % Example:
  %   polarplot(0:3, 1:4);
  %   thetaticklabels({'E', 'N'});
  varargout = compat_polar_setting('thetaticklabels', 'ThetaTickLabel', varargin);
end
