function compat_reset_axes(ax)
  % Empty an axes and give it the properties of a new one, but for its place and its colours for data.
  compat_delete_owned(ax);
  delete(get(ax, 'Children', 'native'));
  state = compat_state(ax);
  dropped = {'X', 'Y', 'Z', 'added', 'right', 'side', 'fills', 'rulings', 'blanked', 'links', 'turned', 'inset'};
  kept = struct();
  if isfield(state, 'kind')
    dropped = [dropped, {'kind', 'properties', 'draw', 'changed', 'finish', 'stage', 'remove'}];
    if isfield(state, 'properties') && isfield(state.properties, 'Layout')
      kept.properties = struct('Layout', state.properties.Layout);
    end
  end
  for name = {'Units', 'LineStyleOrder'}
    if isfield(state, 'added') && isfield(state.added, name{1}) && ~isfield(state, 'side')
      kept.added.(name{1}) = state.added.(name{1});
    end
  end
  pairs = compat_axes_looks();
  if isfield(state, 'side')
    pairs = [pairs, {'ColorOrder', compat_palette('gem')}];
  end
  names = fieldnames(state);
  for k = 1:numel(names)
    if ~any(strcmp(names{k}, dropped))
      kept.(names{k}) = state.(names{k});
    end
  end
  if ~isempty(names)
    pairs = [pairs, {'UserData', struct('compat_state', kept, 'user', {[]})}];
  end
  set(ax, 'native', pairs{:}, 'Title', [], 'XLabel', [], 'YLabel', [], 'ZLabel', [], 'Visible', 'on', 'Box', 'off', ...
    'XLimMode', 'auto', 'XTickMode', 'auto', 'XTickLabelMode', 'auto', 'XScale', 'linear', 'XDir', 'normal', ...
    'YLimMode', 'auto', 'YTickMode', 'auto', 'YTickLabelMode', 'auto', 'YScale', 'linear', 'YDir', 'normal', ...
    'ZLimMode', 'auto', 'ZTickMode', 'auto', 'ZTickLabelMode', 'auto', 'ZScale', 'linear', 'ZDir', 'normal', ...
    'XGrid', 'off', 'YGrid', 'off', 'ZGrid', 'off', 'GridAlpha', 0.15, 'GridColor', [0.15 0.15 0.15], ...
    'XAxisLocation', 'bottom', 'YAxisLocation', 'left', 'Color', [1 1 1], 'View', [0 90], 'CLimMode', 'auto', ...
    'DataAspectRatioMode', 'auto', 'PlotBoxAspectRatioMode', 'auto', 'CameraPositionMode', 'auto', ...
    'CameraTargetMode', 'auto', 'CameraUpVectorMode', 'auto', 'TickDirMode', 'auto', 'TickLength', [0.01 0.025], ...
    'FontSize', 10, 'FontName', 'helvetica', 'FontWeight', 'normal', 'FontAngle', 'normal', 'Layer', 'bottom', ...
    'TickLabelInterpreter', 'tex', 'ColorOrderIndex', 1, 'LineStyleOrderIndex', 1, 'NextPlot', 'replace');
  defaults = compat_defaults(get(ax, 'Parent', 'native'), 'axes');
  if ~isempty(defaults)
    placing = find(strcmp(defaults(1:2:end), 'position'));
    defaults([2 * placing - 1, 2 * placing]) = [];
    compat_set(ax, defaults);
  end
end
