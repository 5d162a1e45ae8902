function [style, chosen] = compat_line_style(layers)
  % Merge structs of the properties of a line, of which the later ones win.
  % style has added for its markers, native pairs for the rest, and a Color if one was chosen.
  style = struct('pairs', {{}}, 'added', struct('Marker', 'none', 'MarkerSize', 6, 'MarkerEdgeColor', 'auto', ...
    'MarkerFaceColor', 'none'));
  for k = 1:numel(layers)
    names = fieldnames(layers{k});
    for j = 1:numel(names)
      value = layers{k}.(names{j});
      if isfield(style.added, names{j})
        style.added.(names{j}) = value;
      elseif ~strcmp(names{j}, 'Color')
        style.pairs = [style.pairs, {names{j}, value}];
      elseif k > 1
        style.Color = value;
      end
    end
  end
  chosen = isfield(style, 'Color');
end
