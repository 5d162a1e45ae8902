function plan = compat_legend_plan(lgd, canvas)
  % Measure a legend: its state, its size in pixels, a block of text (see compat_typeset) and a cell
  % [left bottom width height] for each entry, the width of a sample, and the block of its title, or [].
  state = compat_legend_update(lgd);
  own = state.properties;
  font = compat_font(lgd);
  count = numel(state.entries);
  plan = struct('state', state, 'size', [1, 1], 'blocks', {cell(1, count)}, 'cells', zeros(count, 4), 'title', [], ...
    'sample', round(own.ItemTokenSize(1) * min(1, font{4} / 9)));
  if count == 0
    return
  end
  sizes = zeros(count, 2);
  for k = 1:count
    color = own.TextColor;
    if strcmp(get(state.entries{k}, 'Visible'), 'off')
      color = (color + 1.5) / 2.5;
    end
    plan.blocks{k} = compat_typeset(own.String{k}, own.Interpreter, font, color, 0.6 * canvas(1));
    sizes(k, :) = plan.blocks{k}.size + [plan.sample + 12, 1];
  end
  level = strcmp(own.Orientation, 'horizontal');
  options = 1:count;
  if strcmp(own.NumColumnsMode, 'manual')
    options = min(count, own.NumColumns);
  elseif level
    options = count:-1:1;
  end
  order = 0:count - 1;
  if strcmp(own.Direction, 'reverse')
    order = count - 1 - order;
  end
  % A legend that would not fit in the figure takes more columns, or more rows.
  for columns = options
    rows = ceil(count / columns);
    if level
      places = [floor(order / columns); order - columns * floor(order / columns)] + 1;
    else
      places = [order - rows * floor(order / rows); floor(order / rows)] + 1;
    end
    heights = zeros(1, rows);
    widths = zeros(1, columns);
    for k = 1:count
      heights(places(1, k)) = max(heights(places(1, k)), sizes(k, 2));
      widths(places(2, k)) = max(widths(places(2, k)), sizes(k, 1));
    end
    plan.size = [sum(widths), sum(heights)] + [2, 4];
    if plan.size(2 - level) <= (0.85 + 0.12 * level) * canvas(2 - level)
      break
    end
  end
  lefts = cumsum([1, widths]);
  bottoms = plan.size(2) - 2 - cumsum(heights);
  for k = 1:count
    plan.cells(k, :) = [lefts(places(2, k)), bottoms(places(1, k)), widths(places(2, k)), heights(places(1, k))];
  end
  h = compat_label_of(lgd, 'Title');
  if ~isempty(h) && ~isempty(get(h, 'String')) && strcmp(get(h, 'Visible'), 'on')
    compat_label_font(h, lgd, state);
    plan.title = compat_typeset(get(h, 'String'), get(h, 'Interpreter'), compat_font(h), get(h, 'Color'), Inf);
    plan.size = [max(plan.size(1), plan.title.size(1) + 10), plan.size(2) + plan.title.size(2) + 4];
  end
end
