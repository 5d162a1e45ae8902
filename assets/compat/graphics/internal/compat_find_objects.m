function found = compat_find_objects(args, hidden)
  % The work of findobj, and with hidden that of findall.
  level = groot();
  if ~isempty(args) && (isnumeric(args{1}) || isa(args{1}, 'graphics_object'))
    level = compat_handle(args{1});
    args = args(2:end);
  end
  depth = Inf;
  for k = numel(args):-1:1
    if k == 1 && strcmpi(args{k}, 'flat')
      depth = 0;
      args(k) = [];
    elseif ischar(args{k}) && strcmpi(args{k}, '-depth') && k < numel(args)
      depth = args{k + 1};
      args(k:k + 1) = [];
    end
  end
  found = gobjects(0, 1);
  while ~isempty(level) && depth >= 0
    next = gobjects(0, 1);
    for k = 1:numel(level)
      h = level(k);
      if compat_object_matches(h, args)
        found = [found; h];
      end
      % The parts of a chart or a legend are its own affair.
      state = compat_state(h);
      if ~isfield(state, 'kind') || strcmp(state.kind, 'polaraxes')
        next = [next; compat_listed_children(h, hidden)];
      end
      if hidden && isgraphics(h, 'axes')
        next = [next; get(h, 'Title', 'native'); get(h, 'XLabel', 'native'); get(h, 'YLabel', 'native'); ...
          get(h, 'ZLabel', 'native')];
      end
    end
    level = next;
    depth = depth - 1;
  end
end
