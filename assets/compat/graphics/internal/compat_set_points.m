function done = compat_set_points(h, args)
  % Give a line new numbers for XData, YData or ZData, as animations do all the time, if that is all that args ask.
  done = false;
  count = numel(args);
  if ~(count == 2 || count == 4 || count == 6) || ~isgraphics(h, 'line')
    return
  end
  state = compat_state(h);
  for k = 1:2:count
    name = args{k};
    value = args{k + 1};
    if ~ischar(name) || isempty(find(strcmp(name, {'XData', 'YData', 'ZData'}), 1)) || ~isa(value, 'double') ...
        || ~isvector(value) || ~isreal(value) || issparse(value) || isfield(state, 'properties') ...
        || (isfield(state, 'added') && isfield(state.added, name))
      return
    elseif name(1) == 'X'
      args = [args, {'XDataMode', 'manual'}];
    end
  end
  set(h, 'native', args{:});
  done = true;
end
