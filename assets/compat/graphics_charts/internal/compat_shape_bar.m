function [parts, p] = compat_shape_bar(p, scene)
  % The parts of a series of bars.
  parts = {};
  if any(strcmp(scene.state.changed, 'YData')) && isequal(p.XData, 1:numel(p.XData))
    p.XData = 1:numel(p.YData);
  end
  x = p.XData;
  y = p.YData;
  if numel(x) ~= numel(y) || isempty(y)
    return
  end
  spacing = min(diff(unique(x(isfinite(x)))));
  if isempty(spacing)
    spacing = 1;
  end
  place = scene.state.place;
  width = p.BarWidth * spacing;
  low = p.BaseValue + zeros(size(y));
  p.XOffset = 0;
  p.BarLayout = compat_chart_word('BarLayout', p.BarLayout, {'grouped', 'stacked'});
  if strcmp(p.BarLayout, 'stacked') && numel(scene.state.below) == numel(y)
    y = y + scene.state.below;
    if place(1) > 1
      low = scene.state.below;
    end
  elseif place(2) > 1
    group = [p.GroupWidth, min(0.8, place(2) / (place(2) + 1.5))];
    slot = spacing * group(1) / place(2);
    p.XOffset = (place(1) - (place(2) + 1) / 2) * slot;
    width = p.BarWidth * slot;
  end
  p.XEndPoints = x + p.XOffset;
  p.YEndPoints = y;
  left = p.XEndPoints - width / 2;
  right = left + width;
  if scene.state.touching && place(2) == 1 && numel(x) > 1
    middles = (x(1:end - 1) + x(2:end)) / 2;
    left = [2 * x(1) - middles(1), middles];
    right = [middles, 2 * x(end) - middles(end)];
  end
  along = 1 + compat_switched_on(p.Horizontal);
  corners = {[left; left; right; right], [low; y; y; low]};
  if strcmp(p.FaceColor, 'flat') && ~any(strcmp(scene.state.changed, 'CData')) && isequal(size(p.CData), [1, 3]) ...
      && scene.state.automatic
    p.CData = repmat(p.CData, numel(y), 1);
  end
  face = compat_fill_part(corners{along}, corners{3 - along}, [], scene.color, p);
  if strcmp(p.FaceColor, 'flat')
    face.colors = compat_color_data('CData', p.CData, numel(y));
    face.key.FaceColor = 'flat';
    if size(face.colors, 2) == 3
      face.key.FaceColor = face.colors(1, :);
    end
  end
  if numel(y) > 150 && isequal(p.EdgeColor, [0, 0, 0])
    % Black edges would hide the colour of such thin bars.
    face.pairs = [face.pairs, {'EdgeColor', face.pairs{4}}];
  end
  % On a log axis the lowest bar needs some room to show at all.
  room = {[min(x) - 0.7 * spacing, max(x) + 0.7 * spacing], 0.8 * y(y > 0 & p.BaseValue <= 0)};
  parts = [{face, compat_part('extent', room{along}, room{3 - along}, [])}, compat_bar_labels(p, low, along)];
  parts = [parts, compat_base_parts(p, scene, y, along)];
end
