function compat_axis_option(ax, option)
  % Apply one argument of axis to one axes.
  if isnumeric(option)
    if ~any(numel(option) == [4 6 8])
      error('graphics:value', 'axis: the limits must be 4, 6 or 8 numbers, as in [xmin xmax ymin ymax].');
    end
    names = {'XLim', 'YLim', 'ZLim', 'CLim'};
    if isgraphics(ax, 'axes') && strcmp(get(ax, 'Type'), 'polaraxes')
      names = {'ThetaLim', 'RLim'};
    end
    for k = 1:numel(option) / 2
      set(ax, names{k}, option(2 * k - 1:2 * k));
    end
    if numel(option) > 4 && isequal(get(ax, 'View'), [0 90]) && strcmp(get(ax, 'NextPlot', 'native'), 'replace') ...
        && isempty(get(ax, 'Children'))
      set(ax, 'View', [-37.5 30]);
    end
    return
  end
  if (ischar(option) || isa(option, 'string')) && ~isempty(regexp(lower(char(option)), '^auto ?[xyz]+$', 'once'))
    for letter = upper(strtrim(regexprep(lower(char(option)), '^auto', '')))
      set(ax, [letter, 'LimMode'], 'auto');
    end
    return
  end
  word = compat_word('axis', option, {'tight', 'padded', 'tickaligned', 'auto', 'manual', 'equal', 'image', ...
    'square', 'fill', 'vis3d', 'normal', 'on', 'off', 'xy', 'ij'});
  state = compat_state(ax);
  if ~compat_has_rulers(ax, state) && ~any(strcmp(word, {'on', 'off', 'xy', 'ij'}))
    return
  end
  fills = strcmp(word, 'equal') && ~strcmp(get(ax, 'XLimitMethod'), 'tight');
  if fills || (isfield(state, 'fills') && any(strcmp(word, {'tight', 'image', 'square', 'normal'})))
    state.fills = fills;
    compat_state(ax, state);
  end
  switch word
    case {'tight', 'padded', 'tickaligned', 'auto', 'image', 'fill'}
      method = regexprep(word, {'image|fill', 'auto'}, {'tight', 'tickaligned'});
      set(ax, 'XLimitMethod', method, 'YLimitMethod', method, 'ZLimitMethod', method, 'XLimMode', 'auto', ...
        'YLimMode', 'auto', 'ZLimMode', 'auto');
    case 'manual'
      set(ax, 'XLimMode', 'manual', 'YLimMode', 'manual', 'ZLimMode', 'manual');
    case 'square'
      set(ax, 'native', 'DataAspectRatioMode', 'auto', 'PlotBoxAspectRatio', [1 1 1]);
    case 'normal'
      set(ax, 'native', 'DataAspectRatioMode', 'auto', 'PlotBoxAspectRatioMode', 'auto');
    case 'vis3d'
      if strcmp(get(ax, 'DataAspectRatioMode', 'native'), 'auto')
        set(ax, 'native', 'PlotBoxAspectRatio', [1 1 1]);
      end
    case {'on', 'off'}
      set(ax, 'Visible', word);
    case 'xy'
      set(ax, 'YDir', 'normal');
    case 'ij'
      set(ax, 'YDir', 'reverse');
  end
  if any(strcmp(word, {'equal', 'image'}))
    set(ax, 'native', 'PlotBoxAspectRatioMode', 'auto', 'DataAspectRatio', [1 1 1]);
  end
end
