function name = compat_ruler_name(letter, name)
  % The property of an axes that stands for a property of its axis 'X', 'Y' or 'Z'.
  own = struct('Color', 'Color', 'Limits', 'Lim', 'LimitsMode', 'LimMode', 'Scale', 'Scale', 'Direction', 'Dir', ...
    'TickValues', 'Tick', 'TickValuesMode', 'TickMode', 'TickLabels', 'TickLabel', 'TickLabelsMode', ...
    'TickLabelMode', 'TickLabelRotation', 'TickLabelRotation', 'MinorTick', 'MinorTick', 'Label', 'Label', ...
    'TickLabelColor', 'Color');
  if isfield(own, name)
    name = [letter, own.(name)];
  elseif strcmp(name, 'TickDirection')
    name = 'TickDir';
  end
end
