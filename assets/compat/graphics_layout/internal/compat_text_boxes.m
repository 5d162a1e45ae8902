function [texts, canvas] = compat_text_boxes(fig, lettered)
  % The texts that a finished figure shows, and its size in pixels.
  % Each has a string, a role ('Title', 'XLabel', 'XTickLabel'..., 'text' or 'legend'), its axes, and a box
  % [left bottom width height] in pixels from the lower left. The box is that of the ink, roughly. slanted marks a text
  % at an angle that fills little of its box, so that boxes may overlap where the texts do not.
  % lettered, from compat_finish, saves working out again what that has placed.
  canvas = compat_canvas(fig);
  if nargin < 2
    lettered = {};
  end
  texts = struct('string', {}, 'role', {}, 'axes', {}, 'box', {}, 'slanted', {});
  for one = compat_figure_axes(fig)
    ax = one{1}.handle;
    rows = cell(0, 4);
    if strcmp(one{1}.kind, 'legend')
      own = one{1}.state.properties;
      if strcmp(own.Visible, 'on') && ~isempty(own.String)
        position = compat_position_pixels(ax, canvas);
        words = compat_plain_text(own.String, own.Interpreter);
        rows = {words, 'legend', [position(1:2), position(1:2) + position(3:4)], 0};
      end
    else
      [frame, labels] = compat_known_texts(ax, canvas, lettered);
      for k = 1:numel(labels)
        angle = 0;
        if ~isempty(labels(k).runs) && strcmp(labels(k).runs{end}{end - 1}, 'Rotation')
          angle = labels(k).runs{end}{end};
        end
        for j = 1:numel(labels(k).strings)
          rows(end + 1, :) = {labels(k).strings{j}, labels(k).role, labels(k).boxes(j, :), angle};
        end
      end
      rows = [rows; compat_free_boxes(ax, frame)];
    end
    for k = 1:size(rows, 1)
      box = rows{k, 3};
      angle = rows{k, 4} * 0.017453292519943295; % sind would take longer than all the rest
      slack = 3 * abs([sin(angle), cos(angle)]);
      texts(end + 1) = struct('string', rows{k, 1}, 'role', rows{k, 2}, 'axes', ax, ...
        'box', [box(1:2) + slack, box(3:4) - box(1:2) - 2 * slack], 'slanted', abs(sin(2 * angle)) > 0.1);
    end
  end
end
