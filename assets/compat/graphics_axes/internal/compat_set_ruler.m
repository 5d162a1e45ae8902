function compat_set_ruler(h, letter, name, value)
  % Set a property of an axis, such as ax.XAxis, on its axes.
  ax = get(h, 'Parent', 'native');
  state = compat_state(ax);
  own = struct('TickLabelFormat', 'format', 'Exponent', 'exponent', 'MinorTickValues', 'minor');
  if isfield(own, name)
    state.(letter).(own.(name)) = value;
    compat_state(ax, state);
  elseif strncmp(name, 'Font', 4) || strcmp(name, 'TickLabelColor')
    % Nelson has one font for all the tick labels, so compat_tick_texts draws these.
    if strcmp(name, 'FontSize') && ~(isnumeric(value) && isscalar(value) && value > 0)
      error('graphics:value', 'FontSize must be a positive number.');
    end
    state.(letter).looks.(name) = value;
    compat_state(ax, state);
  elseif strcmp(name, 'Categories')
    error('graphics:property', 'The Categories of an axis cannot be set. Use reordercats on the data, and plot again.');
  elseif strcmp(name, 'Visible')
    if strcmp(value, 'off')
      compat_on_left(ax, 'set', {[letter, 'Color'], 'none'});
    elseif strcmp(get(h, 'Visible'), 'off')
      compat_on_left(ax, 'set', {[letter, 'Color'], [0.15 0.15 0.15]});
    end
  else
    compat_on_left(ax, 'set', {compat_ruler_name(letter, name), value});
  end
end
