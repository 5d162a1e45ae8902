function found = ancestor(h, types, option)
  % Return the nearest object of a type that holds an object, or is that object.
  % ancestor(h, type) takes one type or several, and ancestor(h, type, 'toplevel') finds the farthest.
  % For several objects it gives a column of cells.
  % Example:
  %   fig = ancestor(plot(1:3), 'figure');
  if numel(h) > 1
    found = cell(numel(h), 1);
    for k = 1:numel(h)
      if nargin > 2
        found{k} = ancestor(h(k), types, option);
      else
        found{k} = ancestor(h(k), types);
      end
    end
    return
  end
  found = [];
  types = cellstr(types);
  while ~isempty(h) && isgraphics(h)
    state = compat_state(h);
    if any(strcmpi(get(h, 'Type', 'native'), types)) || (isfield(state, 'kind') && any(strcmpi(state.kind, types)))
      found = h;
      if nargin < 3
        return
      end
    end
    h = get(h, 'Parent', 'native');
  end
end
