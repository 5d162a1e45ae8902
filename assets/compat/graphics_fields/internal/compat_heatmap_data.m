function [p, shown] = compat_heatmap_data(p, changed)
  % Bring the names and the order of a heatmap's rows and columns into line. shown holds the values that give colours.
  order = cell(1, 2);
  letters = 'YX';
  for k = 1:2
    [names, display, labels] = deal([letters(k), 'Data'], [letters(k), 'DisplayData'], [letters(k), 'DisplayLabels']);
    if isempty(p.(names))
      p.(names) = 1:size(p.ColorData, k);
    end
    p.(names) = compat_value_labels(p.(names));
    if numel(p.(names)) ~= size(p.ColorData, k)
      error('graphics:data', sprintf('The heatmap has %d %s values, but its data have %d rows and %d columns.', ...
        numel(p.(names)), lower(letters(k)), size(p.ColorData, 1), size(p.ColorData, 2)));
    end
    if isempty(p.(display)) || (any(strcmp(changed, names)) && ~any(strcmp(changed, display)))
      p.(display) = p.(names);
    end
    p.(display) = compat_value_labels(p.(display));
    if isempty(p.(labels)) || (any(strcmp(changed, names) | strcmp(changed, display)) && ~any(strcmp(changed, labels)))
      p.(labels) = p.(display);
    end
    p.(labels) = compat_value_labels(p.(labels));
    if numel(p.(labels)) ~= numel(p.(display))
      error('graphics:data', sprintf('%s must have %d labels.', labels, numel(p.(display))));
    end
    order{k} = 1:numel(p.(names));
    if numel(p.(display)) ~= numel(p.(names)) || ~all(strcmp(p.(display), p.(names)))
      [known, places] = ismember(p.(display), p.(names));
      order{k} = places + ~known * (numel(p.(names)) + 1);
    end
  end
  padded = NaN(size(p.ColorData) + 1);
  padded(1:end - 1, 1:end - 1) = double(p.ColorData);
  p.ColorDisplayData = padded(order{1}, order{2});
  shown = p.ColorDisplayData;
  along = find(strcmp(p.ColorScaling, {'scaledcolumns', 'scaledrows'}));
  if ~isempty(along)
    copies = [1 1];
    copies(along) = size(shown, along);
    low = repmat(min(shown, [], along), copies);
    span = repmat(max(shown, [], along), copies) - low;
    shown = (shown - low) ./ (span + (span == 0));
  elseif strcmp(p.ColorScaling, 'log')
    shown(shown <= 0) = NaN;
    shown = log(shown);
  elseif ~strcmp(p.ColorScaling, 'scaled')
    error('graphics:data', 'ColorScaling must be ''scaled'', ''scaledcolumns'', ''scaledrows'' or ''log''.');
  end
end
