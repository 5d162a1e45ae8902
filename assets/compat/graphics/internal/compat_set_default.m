function compat_set_default(h, text, value)
  % Keep, or with 'remove' or 'factory' drop, a value for the objects that are later made under h.
  [type, name] = compat_default_name(text);
  state = compat_state(h);
  state.defaults.(type).(name) = value;
  if (ischar(value) || isa(value, 'string')) && any(strcmp(value, {'remove', 'factory'}))
    state.defaults.(type) = rmfield(state.defaults.(type), name);
  elseif strcmp([type, name], 'figurecolormap') && isgraphics(h, 'root')
    set(h, 'native', 'DefaultFigureColormap', value);
  end
  compat_state(h, state);
end
