function results = compat_scale_function(caller, name, args, wanted)
  % The work of xlim, xticks, xticklabels and their kin, for a property such as 'XLim'. wanted is their nargout.
  [ax, args] = compat_target(args);
  results = {};
  if numel(args) > 1
    error('graphics:value', [caller, ': give the values in one array, as in ', caller, '([0 1]).']);
  elseif isempty(args)
    results = {get(ax, name)};
    return
  end
  value = args{1};
  word = '';
  if (ischar(value) && size(value, 1) == 1) || (isa(value, 'string') && isscalar(value))
    word = lower(char(value));
  end
  if strcmp(word, 'mode')
    results = {get(ax, [name, 'Mode'])};
    return
  elseif any(strcmp(word, {'auto', 'manual'}))
    set(ax, [name, 'Mode'], word);
  elseif endsWith(name, 'Lim') && strcmp(word, 'method')
    results = {get(ax, [name, 'itMethod'])};
    return
  elseif endsWith(name, 'Lim') && any(strcmp(word, {'tight', 'padded', 'tickaligned'}))
    set(ax, [name, 'itMethod'], word, [name, 'Mode'], 'auto');
  elseif endsWith(name, 'Label')
    for k = 1:numel(ax)
      % The ticks stay where they are, and those with no label get none.
      ticks = get(ax(k), name(1:5));
      labels = compat_label_list(value);
      labels = [labels; repmat({''}, max(0, numel(ticks) - numel(labels)) * ~isempty(labels), 1)];
      set(ax(k), name(1:5), ticks, name, labels);
    end
  else
    set(ax, name, value);
  end
  if wanted > 0
    results = {get(ax, name)};
  end
end
