function [added, undrawn] = compat_added_properties(type)
  % The properties that Nelson lacks for a type of object, with their first values.
  % undrawn names those that would change the looks, and that Nelson cannot draw.
  added = struct('HandleVisibility', 'on', 'HitTest', 'on', 'PickableParts', 'visible', 'ButtonDownFcn', '', ...
    'Clipping', 'on', 'Selected', 'off', 'SelectionHighlight', 'on', 'ContextMenu', [], 'UIContextMenu', []);
  undrawn = {};
  legendEntry = struct('LegendInformation', struct('IconDisplayStyle', 'on'));
  switch type
    case 'axes'
      more = {'Subtitle', [], 'Legend', [], 'InnerPosition', [], 'LooseInset', [0 0 0 0], 'Toolbar', struct(), ...
        'PositionConstraint', 'outerposition', 'ActivePositionProperty', 'outerposition', 'Interactions', [], ...
        'TitleFontSizeMultiplier', 1.1, 'LabelFontSizeMultiplier', 1.1, 'TitleFontWeight', 'bold', ...
        'SubtitleFontWeight', 'normal', 'TitleHorizontalAlignment', 'center', 'FontSmoothing', 'on', ...
        'MinorGridColor', [0.1 0.1 0.1], 'MinorGridAlpha', 0.25, 'GridLineWidth', 0.5, 'BoxStyle', 'back', ...
        'ColorScale', 'linear', 'SortMethod', 'childorder', 'ClippingStyle', '3dbox', 'CurrentPoint', zeros(2, 3), ...
        'MinorGridLineWidth', 0.5, 'Colorbar', [], 'NextSeriesIndex', 1};
      for letter = 'XYZ'
        more = [more, {[letter, 'Axis'], [], [letter, 'TickLabelRotation'], 0, [letter, 'MinorTick'], 'off', ...
          [letter, 'LimitMethod'], 'tickaligned'}];
      end
      undrawn = {'ZMinorTick', 'BoxStyle'};
    case 'figure'
      more = {'Units', 'pixels', 'OuterPosition', [], 'InnerPosition', [], 'Renderer', 'painters', ...
        'RendererMode', 'auto', 'PaperUnits', 'inches', 'PaperPosition', [0.25 2.5 8 6], 'PaperSize', [8.5 11], ...
        'PaperPositionMode', 'auto', 'PaperOrientation', 'portrait', 'PaperType', 'usletter', ...
        'InvertHardcopy', 'on', 'WindowStyle', 'normal', 'DoubleBuffer', 'on', 'IntegerHandle', 'on', ...
        'DockControls', 'on', 'Pointer', 'arrow', 'Theme', 'light', 'CurrentCharacter', ''};
      undrawn = {'Theme'};
    case 'line'
      more = {'MarkerIndices', [], 'LineJoin', 'round', 'AlignVertexCenters', 'off', 'SeriesIndex', 1, ...
        'XDataSource', '', 'YDataSource', '', 'ZDataSource', '', 'EraseMode', 'normal', 'LineSmoothing', 'on', ...
        'Annotation', legendEntry};
    case 'patch'
      more = {'FaceVertexAlphaData', [], 'LineJoin', 'miter', 'Annotation', legendEntry};
    case {'surface', 'scatter', 'contour', 'hggroup'}
      more = {'DisplayName', '', 'SeriesIndex', 1, 'Annotation', legendEntry};
    case 'image'
      more = {'Interpolation', 'nearest'};
      undrawn = {'Interpolation'};
    case 'root'
      more = {'MonitorPositions', [1 1 compat_screen_size()], 'ShowHiddenHandles', 'off'};
    case 'text'
      more = {'Editing', 'off'};
    otherwise
      more = {};
  end
  for k = 1:2:numel(more)
    added.(more{k}) = more{k + 1};
  end
end
