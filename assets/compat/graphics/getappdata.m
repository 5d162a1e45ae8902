function value = getappdata(h, name)
  % Return the value that setappdata has kept under a name, or []. With no name, return a struct of them all.
  % Example:
  %   count = getappdata(gcf(), 'count');
  state = compat_state(compat_handle(h));
  value = struct();
  if isfield(state, 'appdata')
    value = state.appdata;
  end
  if nargin > 1 && isfield(value, char(name))
    value = value.(char(name));
  elseif nargin > 1
    value = [];
  end
end
