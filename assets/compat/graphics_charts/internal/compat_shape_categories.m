function [parts, p] = compat_shape_categories(p, scene)
  % The parts of a histogram of categories.
  places = scene.state.places;
  if any(strcmp(scene.state.changed, 'Categories'))
    compat_chart_error('histogram', 'the Categories cannot be changed. Draw the histogram again.');
  end
  p.Values = compat_bin_scale('histogram', p.BinCounts, p.Normalization, scene.state.total, ones(size(places)));
  parts = compat_histogram_parts(p, scene, places - p.BarWidth / 2, places + p.BarWidth / 2);
end
