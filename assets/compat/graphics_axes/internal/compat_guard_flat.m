function compat_guard_flat(ax, names, data)
  % Set limits round data that differ only by rounding errors, between which Nelson would count ticks for ever.
  for k = 1:numel(data)
    values = data{k};
    % The first two values spare most data the search.
    if numel(values) > 1 && ~(abs(values(2) - values(1)) > 1e-13 * abs(values(1)))
      span = compat_span(values(:));
      if span(2) > span(1) && span(2) - span(1) <= 1e-13 * abs(span(2))
        compat_update_axes(ax);
      end
    end
  end
end
