function value = compat_get_ruler(h, letter, name)
  % Read a property of an axis, such as ax.XAxis, from its axes.
  ax = get(h, 'Parent', 'native');
  state = compat_state(ax);
  looks = compat_ruler_looks(state, letter);
  own = struct('TickLabelFormat', {{'format', '%g'}}, 'Exponent', {{'exponent', 0}}, ...
    'MinorTickValues', {{'minor', []}}, 'Categories', {{'categories', {}}});
  if isfield(own, name)
    value = own.(name){2};
    if isfield(state, letter) && isfield(state.(letter), own.(name){1})
      value = state.(letter).(own.(name){1});
    end
  elseif isfield(looks, name)
    value = looks.(name);
  elseif strcmp(name, 'Visible')
    value = 'on';
    if isfield(state, 'added') && isfield(state.added, [letter, 'Color'])
      value = 'off';
    end
  else
    value = compat_on_left(ax, 'get', {compat_ruler_name(letter, name)});
  end
end
