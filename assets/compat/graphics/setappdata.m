function setappdata(h, name, value)
  % Keep a value under a name with a graphics object.
  % Example:
  %   setappdata(gcf(), 'count', 3);
  h = compat_handle(h);
  state = compat_state(h);
  state.appdata.(char(name)) = value;
  compat_state(h, state);
end
