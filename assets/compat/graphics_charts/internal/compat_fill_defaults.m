function p = compat_fill_defaults(varargin)
  % The first values of the properties of a chart with faces and edges, changed or added to by pairs.
  p = compat_merged(struct('FaceColor', [], 'EdgeColor', [0, 0, 0], 'FaceAlpha', 1, 'EdgeAlpha', 1, ...
    'LineStyle', '-', 'LineWidth', 0.5), struct(varargin{:}));
end
