function x = compat_choose_scales(ax, state, pixels, sharing)
  % The work of compat_update_axes, for one axes. sharing are other objects along its x axis, whose ruler is returned.
  letters = 'XYZ';
  flat = isequal(get(ax, 'View', 'native'), [0 90]);
  used = 3 - flat;
  logs = strcmp({get(ax, 'XScale', 'native'), get(ax, 'YScale', 'native'), get(ax, 'ZScale', 'native')}, 'log');
  if any(logs) || isfield(state, 'blanked')
    compat_prepare_logs(ax, logs);
    state.blanked = true;
  end
  added = struct();
  if isfield(state, 'added')
    added = state.added;
  end
  rulers = cell(1, 3);
  for k = 1:3
    if k == 1 && isfield(state, 'left')
      rulers{k} = state.X;
    else
      rulers{k} = compat_ruler(ax, state, letters(k));
    end
  end
  window = [-Inf Inf];
  if flat && isfield(rulers{1}, 'Lim')
    window = rulers{1}.Lim;
  end
  [extent, tight] = compat_extent(get(ax, 'Children', 'native'), logs, window);
  if ~isempty(sharing)
    [more, moreTight] = compat_extent(sharing, logs, window);
    extent(1, :) = compat_span([extent(1, :), more(1, :)]);
    tight(1, :) = compat_span([tight(1, :), moreTight(1, :)]);
  end
  lengths = [pixels, pixels(2)];
  if ~flat
    lengths = [0.5 * pixels(1), 0.4 * pixels(1), 0.7 * pixels(2)];
  end
  type = get(ax, 'FontSize', 'native') / 10;
  counts = floor(lengths ./ (type * [40, 27 + 9 * ~flat, 27]));
  counts(counts > 10) = 10;
  counts(counts < 3) = 3;
  equal = isfield(state, 'fills') && state.fills && strcmp(get(ax, 'DataAspectRatioMode', 'native'), 'manual');
  limits = zeros(3, 2);
  for k = 1:3
    method = 'tickaligned';
    if isfield(added, [letters(k), 'LimitMethod'])
      method = added.([letters(k), 'LimitMethod']);
    end
    if equal && ~strcmp(method, 'padded')
      method = 'tight';
    end
    limits(k, :) = compat_axis_limits(rulers{k}, extent(k, :), tight(k, :), logs(k), method, counts(k));
  end
  if flat
    if equal && ~any(logs)
      limits(1:2, :) = compat_fill_box(ax, rulers, limits(1:2, :), pixels);
    end
    lengths(1:2) = compat_box_pixels(ax, pixels, compat_drawn_spans(limits(1:2, :), logs));
    counts(1:2) = min(counts(1:2), max(floor(lengths(1:2) ./ (type * [36 27])), 3));
  end
  pairs = {};
  for k = 1:3
    % Flat axes show no z axis, but what lies outside its limits is not drawn.
    [rulers{k}, more] = compat_write_ruler(rulers{k}, letters(k), limits(k, :), logs(k), counts(k), ...
      lengths(k) / type, added, k <= used);
    pairs = [pairs, more];
    state.(letters(k)) = rulers{k};
  end
  if ~isempty(pairs)
    set(ax, 'native', pairs{:});
  end
  compat_state(ax, state);
  x = rulers{1};
end
