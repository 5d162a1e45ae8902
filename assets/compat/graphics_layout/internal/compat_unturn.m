function compat_unturn(ax)
  % Give an axes back the tick labels that compat_lettering took from Nelson, to draw them turned.
  state = compat_state(ax);
  if isfield(state, 'turned')
    for name = fieldnames(state.turned)'
      if isempty(get(ax, name{1}, 'native'))
        set(ax, 'native', name{1}, cellstr(state.turned.(name{1})));
      end
    end
    compat_state(ax, rmfield(state, 'turned'));
  end
end
