function rmappdata(h, name)
  % Drop a value that setappdata has kept.
  % Example:
  %   setappdata(gcf(), 'count', 3);
  %   rmappdata(gcf(), 'count');
  kept = rmfield(getappdata(h), char(name));
  h = compat_handle(h);
  state = compat_state(h);
  state.appdata = kept;
  compat_state(h, state);
end
