function value = subsref(map, steps)
  % Give m(key), a property, or the result of a method that is called with a dot.
  subs = steps(1).subs;
  used = 1;
  if strcmp(steps(1).type, '()') && numel(subs) == 1
    value = compat_map_get(compat_handle_name(map), subs{1});
  elseif ~strcmp(steps(1).type, '.')
    error('containers_Map:index', 'containers.Map: only indexing with one key in parentheses is supported.');
  elseif any(strcmp(subs, {'Count', 'KeyType', 'ValueType'}))
    state = compat_handle_state(compat_handle_name(map));
    value = state.(subs);
  elseif any(strcmp(subs, {'isKey', 'keys', 'values', 'remove', 'length', 'size', 'isempty', 'numel'}))
    args = {};
    if numel(steps) > 1 && strcmp(steps(2).type, '()')
      [args, used] = deal(steps(2).subs, 2);
    end
    value = feval(subs, map, args{:});
  else
    error('containers_Map:name', ['containers.Map has no property or method ', subs, '.']);
  end
  if numel(steps) > used
    value = compat_subsref_rest(value, steps(used + 1:end));
  end
end
