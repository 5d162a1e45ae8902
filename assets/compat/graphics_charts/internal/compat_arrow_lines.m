function handles = compat_arrow_lines(ax, call, x, u, v)
  % A line for each arrow, from x on the horizontal axis, all in one colour.
  if isempty(call.values.Color)
    call.values.Color = compat_next_color(ax);
  end
  pairs = [fieldnames(call.values), struct2cell(call.values)]';
  handles = cell(numel(u), 1);
  for k = 1:numel(u)
    points = x(k) + complex(u(k), v(k)) * [0, 1, complex(0.8, 0.08), 1, complex(0.8, -0.08)];
    handles{k} = line('Parent', ax, 'XData', real(points), 'YData', imag(points), pairs{:}, call.more{:});
  end
  handles = vertcat(handles{:});
end
