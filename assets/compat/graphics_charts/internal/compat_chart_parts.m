function [parts, p] = compat_chart_parts(p, scene)
  % The parts of a chart of any kind, and its properties with those that follow from others brought up to date.
  % The choice is spelt out because a state may come from a figure's file, and must not name what is run.
  switch scene.state.kind
    case {'scatter', 'bubblechart'}
      [parts, p] = compat_shape_scatter(p, scene);
    case {'functionline', 'parameterizedfunctionline'}
      [parts, p] = compat_shape_function(p, scene);
    case 'implicitfunctionline'
      [parts, p] = compat_shape_implicit(p, scene);
    case 'categoricalhistogram'
      [parts, p] = compat_shape_categories(p, scene);
    case {'piechart', 'donutchart'}
      [parts, p] = compat_shape_pie(p, scene);
    case {'area', 'bar', 'bar3', 'boxchart', 'compassplot', 'constantline', 'constantregion', 'errorbar', ...
        'histogram', 'histogram2', 'line', 'quiver', 'rectangle', 'stair', 'stem', 'violinplot'}
      [parts, p] = feval(['compat_shape_', scene.state.kind], p, scene);
  end
end
