function varargout = histogram2(varargin)
  % Histogram of pairs of values, as columns or as tiles.
  % histogram2(x, y), histogram2(x, y, nbins), histogram2(x, y, xEdges, yEdges)
  % histogram2('XBinEdges', xEdges, 'YBinEdges', yEdges, 'BinCounts', counts)
  % h = histogram2(ax, ..., name, value) takes the options of histcounts2, DisplayStyle ('bar3' or 'tile'),
  % ShowEmptyBins, and the face and edge properties.
  % Example:
  %   histogram2(sin(1:500), cos(1.3 * (1:500)), 8, 'DisplayStyle', 'tile');
  call = compat_chart_call('histogram2', varargin, compat_fill_defaults('FaceColor', 'auto', 'Data', [], ...
    'EdgeColor', [0.15, 0.15, 0.15], 'XBinEdges', [], 'YBinEdges', [], 'NumBins', [], 'BinWidth', [], ...
    'XBinLimits', [], 'YBinLimits', [], 'BinMethod', 'auto', 'BinCounts', [], 'Normalization', 'count', ...
    'Values', [], 'DisplayStyle', 'bar3', 'ShowEmptyBins', 'off'), {});
  p = call.values;
  compat_chart_count(call, [2:4, zeros(1, ~isempty(p.BinCounts))], 'x, y and at most their bins');
  changed = fieldnames(call.given)';
  names = {{}, {}, {}, {'NumBins'}, {'XBinEdges', 'YBinEdges'}};
  names = names{numel(call.data) + 1};
  for k = 1:numel(names)
    p.(names{k}) = call.data{2 + k};
  end
  if ~isempty(call.data)
    if numel(call.data{1}) ~= numel(call.data{2})
      compat_chart_error('histogram2', 'x and y must have the same size.');
    end
    p.Data = double([call.data{1}(:), call.data{2}(:)]);
  end
  call.ax = compat_chart_axes(call.ax, 'on');
  h = compat_add_chart(call, 'histogram2', p, struct('changed', {[changed, names, {'Data'}]}));
  varargout = compat_chart_done(call, {h}, nargout, 3 - strncmpi(p.DisplayStyle, 't', 1));
end
