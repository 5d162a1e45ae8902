function p = compat_line_defaults(varargin)
  % The first values of the properties of a chart with a line and markers, changed or added to by pairs.
  p = compat_merged(struct('Color', [], 'LineStyle', '-', 'LineWidth', 0.5, 'Marker', 'none', 'MarkerSize', 6, ...
    'MarkerEdgeColor', 'auto', 'MarkerFaceColor', 'none'), struct(varargin{:}));
end
