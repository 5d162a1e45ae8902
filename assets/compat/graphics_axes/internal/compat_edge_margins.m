function margins = compat_edge_margins(ax, limits, logs, pixels)
  % How far to move out each limit of x and y, in rows, as a share of the axis, so that a line along it can be seen.
  % Nelson paints the box over the data, and cuts off what lies on it.
  margins = zeros(2, 2);
  children = compat_children(ax);
  if isempty(children)
    return
  end
  lines = children(isgraphics(children, 'line') & reshape(~strcmp(compat_each(children, 'Tag'), 'compat_ruling'), [], 1));
  groups = children(isgraphics(children, 'hggroup'));
  for k = 1:numel(groups)
    state = compat_state(groups(k));
    if isfield(state, 'kind') && any(strcmp(state.kind, {'functionline', 'stair'}))
      parts = compat_children(groups(k));
      lines = [lines; parts(isgraphics(parts, 'line'))];
    end
  end
  if isempty(lines)
    return
  end
  xs = compat_each(lines, 'XData')';
  ys = compat_each(lines, 'YData')';
  counts = cellfun('length', xs);
  joined = counts == cellfun('length', ys) & counts > 1 & counts <= 1e5 & ~strcmp(compat_each(lines, 'LineStyle'), 'none')';
  gaps = num2cell(NaN(1, nnz(joined)));
  xs = [xs(joined); gaps];
  ys = [ys(joined); gaps];
  shares = {[xs{:}], [ys{:}]};
  for k = 1:2
    if logs(k)
      shares{k} = log(abs(shares{k}) / limits(k, 1)) / log(limits(k, 2) / limits(k, 1));
    else
      shares{k} = (shares{k} - limits(k, 1)) / (limits(k, 2) - limits(k, 1));
    end
  end
  for k = 1:2
    for side = 1:2
      near = find(abs(shares{k} - side + 1) < 0.5 / pixels(k));
      near = near(find(near(2:end) - near(1:end - 1) == 1));
      % A curve that only touches the limit needs no room.
      if any(near) && sum(abs(shares{3 - k}(near + 1) - shares{3 - k}(near))) > 0.15
        margins(k, side) = 1.4 / pixels(k);
      end
    end
  end
end
