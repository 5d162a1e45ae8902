function varargout = violinplot(varargin)
  % Violin chart: the estimated density of each sample, mirrored.
  % v = violinplot(ax, groups, y, name, value) has the forms of boxchart, and takes DensityWidth and the face and edge
  % properties.
  % Example:
  %   violinplot([sin(1:30); 2 * cos(1:30) .^ 3]');
  varargout = compat_sample_charts('violinplot', varargin, nargout, ...
    compat_fill_defaults('FaceAlpha', 0.2, 'EdgeColor', 'auto', 'DensityWidth', 0.9));
end
