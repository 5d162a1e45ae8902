function extent = compat_line_extent(lines, logs, window)
  % What compat_extent finds for lines, all at once. A point counts only if it can be drawn.
  xs = compat_each(lines, 'XData')';
  ys = compat_each(lines, 'YData')';
  zs = compat_each(lines, 'ZData');
  whole = cellfun('length', xs) == cellfun('length', ys);
  gaps = num2cell(NaN(1, nnz(whole)));
  xs = [xs(whole); gaps];
  ys = [ys(whole); gaps];
  x = [xs{:}];
  y = [ys{:}];
  z = [zs{:}];
  if any(cellfun('isempty', zs))
    z = [z, 0];
  end
  drawn = isfinite(x) & isfinite(y);
  if logs(1)
    drawn = drawn & x > 0;
  end
  if logs(2)
    drawn = drawn & y > 0;
  end
  if logs(3)
    z = z(z > 0);
  end
  hidden = find(~drawn);
  x(hidden) = NaN;
  y(hidden) = NaN;
  extent = [compat_span(x); NaN NaN; compat_span(z)];
  if extent(1, 1) < window(1) || extent(1, 2) > window(2)
    values = y(drawn & x >= window(1) & x <= window(2));
    for edge = window(isfinite(window))
      k = find(drawn(1:end - 1) & drawn(2:end) & (x(1:end - 1) - edge) .* (x(2:end) - edge) < 0);
      values = [values, y(k) + (y(k + 1) - y(k)) .* (edge - x(k)) ./ (x(k + 1) - x(k))];
    end
    extent(2, :) = compat_span(values);
  else
    extent(2, :) = compat_span(y);
  end
end
