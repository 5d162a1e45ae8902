function [parts, p] = compat_shape_histogram(p, scene)
  % The parts of a histogram.
  p = compat_histogram_bins(p, scene.state.changed);
  edges = p.BinEdges;
  finite = [edges(isfinite(edges)), zeros(1, ~any(isfinite(edges)))];
  step = [diff(finite), ones(1, isscalar(finite))];
  edges(edges == -Inf) = finite(1) - step(1);
  edges(edges == Inf) = finite(end) + step(end);
  parts = compat_histogram_parts(p, scene, edges(1:end - 1), edges(2:end));
  if isempty(scene.polar)
    % On a log axis the lowest bar needs some room to show at all.
    room = {[], [0, 0.8 * p.Values]};
    along = 1 + strncmpi(p.Orientation, 'h', 1);
    parts{2} = compat_part('extent', room{along}, room{3 - along}, []);
  end
end
