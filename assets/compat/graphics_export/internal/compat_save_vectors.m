function compat_save_vectors(fig, file, format)
  % Save a figure that is ready to be painted as 'svg' or 'pdf', in its own background colour.
  % Before version 6.7, Qt leaves out of an SVG where an axes cuts its data off. So marks go round each axes' children.
  panels = compat_children(fig);
  panels = panels(isgraphics(panels, 'axes'));
  marked = cell(0, 3);
  for k = 1:numel(panels) * strcmp(format, 'svg')
    if compat_may_spill(panels(k))
      marked(end + 1, :) = compat_mark_children(panels(k), k);
    end
  end
  failure = [];
  try
    compat_save_painted(fig, file, format);
  catch caught
    failure = caught;
  end
  for k = 1:size(marked, 1)
    delete(marked{k, 3});
    set(marked{k, 1}, 'native', 'Children', marked{k, 2});
  end
  if ~isempty(failure)
    rethrow(failure);
  end
  if ~isempty(marked)
    compat_write_bytes(file, compat_clipped_svg(char(compat_read_bytes(file)), panels));
  end
end

function spills = compat_may_spill(ax)
  % Surfaces and patches are cut off as they are drawn, and their SVG would take seconds to go through.
  children = compat_children(ax);
  spills = false;
  for k = 1:numel(children)
    state = compat_state(children(k));
    cut = isfield(state, 'finish') && isequal(state.finish, 'compat_finish_field') && any(strcmp(state.kind, {'surface', 'patch'}));
    spills = ~cut && ~any(strcmp(get(children(k), 'Tag', 'native'), {'compat_lettering', 'compat_ruling'}));
    if spills
      return
    end
  end
end

function marked = compat_mark_children(ax, number)
  children = compat_children(ax);
  middle = [get(ax, 'XLim', 'native'); get(ax, 'YLim', 'native'); get(ax, 'ZLim', 'native')] * [0.5; 0.5];
  marks = cell(2, 1);
  for k = 1:2
    marks{k} = __text__('native', 'AutoParent', 'off');
    set(marks{k}, 'native', 'String', sprintf('clip.%d.%d', number, k), 'Position', middle', 'Parent', ax);
  end
  set(ax, 'native', 'Children', [marks{1}; children(:); marks{2}]);
  marked = {ax, children, [marks{1}; marks{2}]};
end

function svg = compat_clipped_svg(svg, panels)
  box = strfind(svg(1:min(numel(svg), 500)), 'viewBox="0 0 ');
  canvas = reshape(sscanf(svg(box(1) + 13:box(1) + 40), '%f', 2), 1, 2);
  needed = isempty(strfind(svg, '<clipPath'));
  for k = 1:numel(panels)
    [svg, from] = compat_without_mark(svg, sprintf('>clip.%d.1</text>', k));
    [svg, to] = compat_without_mark(svg, sprintf('>clip.%d.2</text>', k));
    if needed && ~isempty(from) && ~isempty(to)
      area = compat_position_pixels(panels(k), canvas);
      outline = sprintf('<clipPath id="axes%d"><rect x="%d" y="%d" width="%d" height="%d"/></clipPath>', ...
        k, area(1), canvas(2) - area(2) - area(4), area(3), area(4));
      part = svg(from:to - 1);
      % Texts and round markers may reach over the edge.
      places = sort([strfind(part, '<polyline ') + 8, strfind(part, '<path ') + 4, strfind(part, '<image ') + 5]);
      part = compat_inserted(part, places, sprintf(' clip-path="url(#axes%d)"', k));
      definitions = strfind(svg(1:from), '</defs>');
      svg = [svg(1:definitions(1) - 1), outline, svg(definitions(1):from - 1), part, svg(to:end)];
    end
  end
end

function [svg, start] = compat_without_mark(svg, ending)
  start = strfind(svg, ending);
  if ~isempty(start)
    stop = start(1) + numel(ending);
    start = strfind(svg(1:start(1)), '<text ');
    start = start(end);
    svg = [svg(1:start - 1), svg(stop:end)];
  end
end

function longer = compat_inserted(text, places, addition)
  % Put the addition after each of the places. strrep would take seconds.
  longer = text;
  if ~isempty(places)
    shift = zeros(1, numel(text));
    shift(places + 1) = numel(addition);
    longer = zeros(1, numel(text) + numel(places) * numel(addition));
    longer((1:numel(text)) + cumsum(shift)) = double(text);
    starts = places + (0:numel(places) - 1) * numel(addition);
    for k = 1:numel(addition)
      longer(starts + k) = double(addition(k));
    end
    longer = char(longer);
  end
end
