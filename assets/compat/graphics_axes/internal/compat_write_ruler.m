function [ruler, pairs] = compat_write_ruler(ruler, letter, limits, isLog, count, room, added, seen)
  % Choose the ticks and labels of one axis, and return the native pairs that have to change.
  % room is its length in pixels for type of size 10, and seen is false for the z axis of a flat axes.
  ticks = zeros(1, 0);
  labels = cell(0, 1);
  places = [];
  while seen
    if isfield(ruler, 'Tick')
      margin = 1e-9 * (limits(2) - limits(1)) * ~isLog + 1e-12 * abs(limits);
      places = find(ruler.Tick >= limits(1) - margin(1) & ruler.Tick <= limits(2) + margin(2));
      ticks = reshape(ruler.Tick(places), 1, []);
    else
      ticks = compat_ruler_ticks(ruler, limits, isLog, count, false);
      places = 1:numel(ticks);
    end
    if isempty(ticks) || (isfield(ruler, 'TickLabel') && isempty(ruler.TickLabel))
      break
    elseif isfield(ruler, 'TickLabel')
      labels = ruler.TickLabel(mod(places - 1, numel(ruler.TickLabel)) + 1);
      interpreter = 'tex';
      if isfield(added, 'TickLabelInterpreter')
        interpreter = added.TickLabelInterpreter;
      end
      for k = 1:numel(labels)
        labels{k} = compat_plain_text(labels{k}, interpreter);
      end
      break
    end
    labels = compat_ruler_labels(ruler, ticks, isLog);
    crowded = letter == 'X' && (numel(ticks) - 1) * (7.5 * max(cellfun('length', labels)) + 8) > room;
    repeated = isfield(ruler, 'kind') && numel(labels) > 1 && any(strcmp(labels(2:end), labels(1:end - 1)));
    if ~(crowded || repeated) || count <= 2 || isfield(ruler, 'Tick') || isfield(ruler, 'categories')
      break
    end
    count = max(2, min(count, numel(ticks) - 1) - 1);
  end
  labels = reshape(labels, numel(labels), 1);
  ruler.shown = struct('Lim', limits, 'Tick', ticks, 'TickLabel', {labels});
  wanted = ruler.shown;
  if isempty(labels) || (isfield(ruler, 'hidden') && ruler.hidden) ...
      || (isfield(added, [letter, 'Color']) && strcmp(added.([letter, 'Color']), 'none'))
    wanted.TickLabel = {''};
  end
  if isempty(ticks) && isLog
    % Nelson crashes on a log axis with no tick. This one lies under the edge of the box.
    wanted.Tick = limits(1);
  end
  pairs = {};
  for part = {'Lim', 'Tick', 'TickLabel'}
    name = part{1};
    if ~isfield(ruler, 'written') || ~compat_same_scale(wanted.(name), ruler.written.(name))
      pairs = [pairs, {[letter, name], wanted.(name)}];
    end
  end
  ruler.written = wanted;
end
