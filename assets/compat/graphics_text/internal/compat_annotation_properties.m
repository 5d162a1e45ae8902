function own = compat_annotation_properties(type)
  % The properties of a new annotation of a type.
  pairs = {'Position', [0.3, 0.3, 0.1, 0.1], 'Units', 'normalized', 'Color', [0, 0, 0], 'LineStyle', '-', ...
    'LineWidth', 0.5};
  if strcmp(type, 'line') || endsWith(type, 'arrow')
    pairs = [pairs, {'X', [0.3, 0.4], 'Y', [0.3, 0.4]}];
  end
  heads = struct('arrow', {{'Head'}}, 'textarrow', {{'Head'}}, 'doublearrow', {{'Head1', 'Head2'}});
  if isfield(heads, type)
    for head = heads.(type)
      pairs = [pairs, {[head{1}, 'Style'], 'vback2', [head{1}, 'Length'], 10, [head{1}, 'Width'], 10}];
    end
  end
  if strncmp(type, 'text', 4)
    pairs = [pairs, {'String', '', 'Interpreter', 'tex', 'FontName', 'helvetica', 'FontSize', 10, ...
      'FontWeight', 'normal', 'FontAngle', 'normal', 'FontUnits', 'points'}];
  end
  switch type
    case 'textarrow'
      pairs = [pairs, {'TextColor', 'auto', 'TextRotation', 0, 'TextBackgroundColor', 'none', 'TextEdgeColor', 'none', ...
        'TextLineWidth', 0.5, 'TextMargin', 2, 'HorizontalAlignment', 'auto', 'VerticalAlignment', 'auto'}];
    case 'textbox'
      pairs = [pairs, {'BackgroundColor', 'none', 'EdgeColor', [0, 0, 0], 'FaceAlpha', 1, 'FitBoxToText', 'on', ...
        'Margin', 5, 'Rotation', 0, 'HorizontalAlignment', 'left', 'VerticalAlignment', 'top'}];
    case {'rectangle', 'ellipse'}
      pairs = [pairs, {'FaceColor', 'none', 'FaceAlpha', 1, 'EdgeColor', 'auto', 'Rotation', 0}];
  end
  own = struct(pairs{:});
end
