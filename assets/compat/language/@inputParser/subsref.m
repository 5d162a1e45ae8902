function value = subsref(parser, steps)
  % Give a property, or call a method with a dot.
  name = steps(1).subs;
  if ~strcmp(steps(1).type, '.')
    error('inputParser:index', 'inputParser: use a dot, as in p.Results.');
  elseif any(strcmp(name, {'addRequired', 'addOptional', 'addParameter', 'addParamValue', 'parse'}))
    args = {};
    if numel(steps) > 1
      args = steps(2).subs;
    end
    feval(name, parser, args{:});
    % Nelson needs a value from every subsref.
    value = [];
    return
  end
  state = compat_handle_state(compat_handle_name(parser));
  if ~isfield(state, name) || name(1) >= 'a'
    error('inputParser:name', ['inputParser has no property or method ', name, '.']);
  end
  value = compat_subsref_rest(state.(name), steps(2:end));
end
