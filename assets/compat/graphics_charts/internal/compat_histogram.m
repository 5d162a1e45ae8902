function out = compat_histogram(caller, args, wanted)
  % The work of histogram and polarhistogram.
  call = compat_chart_call(caller, args, compat_fill_defaults('FaceColor', 'auto', 'FaceAlpha', 0.6, 'Data', [], ...
    'BinEdges', [], 'BinCounts', [], 'NumBins', [], 'BinWidth', [], 'BinLimits', [], 'BinMethod', 'auto', ...
    'BinLimitsMode', 'auto', 'BinCountsMode', 'auto', 'Normalization', 'count', 'Values', [], 'DisplayStyle', 'bar', ...
    'Orientation', 'vertical', 'Categories', [], 'BarWidth', 0.9, 'DisplayOrder', 'data', 'NumDisplayBins', []), {});
  p = call.values;
  if isempty(call.data) && isempty(p.BinCounts) || numel(call.data) > 2
    compat_chart_error(caller, 'give the data and at most the bins, or BinEdges and BinCounts.');
  end
  if ~isempty(call.data)
    p.Data = call.data{1};
  end
  changed = fieldnames(call.given)';
  if strncmpi(p.DisplayStyle, 's', 1)
    p = compat_merged(compat_merged(p, struct('FaceColor', 'none', 'EdgeColor', 'auto')), call.given);
  end
  letter = char('X' + strncmpi(p.Orientation, 'h', 1));
  if strcmp(caller, 'polarhistogram')
    call.ax = compat_polar_axes(call.ax);
  else
    call.ax = compat_chart_axes(call.ax, 'on');
  end
  if isa(p.Data, 'categorical') || ~isempty(p.Categories)
    out = compat_chart_done(call, {compat_category_histogram(call, p, letter)}, wanted);
    return
  elseif iscell(p.Data) || ischar(p.Data) || isa(p.Data, 'string')
    compat_chart_error(caller, 'text must be made into categories first: use categorical(x).');
  elseif ~isreal(p.Data) && isnumeric(p.Data)
    compat_chart_error(caller, 'the data must be real.');
  end
  if numel(call.data) == 2
    changed{end + 1} = 'BinEdges';
    if isscalar(call.data{2})
      changed{end} = 'NumBins';
    end
    p.(changed{end}) = call.data{2};
  end
  for name = {'Data', 'BinEdges', 'BinLimits'}
    p.(name{1}) = compat_chart_numbers(call.ax, letter, p.(name{1}));
  end
  p.BinWidth = compat_span_numbers(call.ax, letter, p.BinWidth);
  if strcmp(caller, 'polarhistogram') && ~any(ismember({'BinEdges', 'BinLimits'}, changed))
    p.Data = mod(p.Data, 2 * pi);
    p.BinLimits = [0, 2 * pi];
    changed{end + 1} = 'BinLimits';
  elseif strcmp(caller, 'polarhistogram')
    ends = [p.BinEdges(:); p.BinLimits(:)];
    outside = p.Data < min(ends) | p.Data > max(ends);
    p.Data(outside) = min(ends) + mod(p.Data(outside) - min(ends), 2 * pi);
  end
  p = rmfield(p, {'Categories', 'BarWidth', 'DisplayOrder', 'NumDisplayBins'});
  h = compat_add_chart(call, 'histogram', p, struct('changed', {[changed, {'Data'}]}));
  out = compat_chart_done(call, {h}, wanted);
end
