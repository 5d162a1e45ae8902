function compat_parser_add(parser, kind, name, default, extras)
  % Add an input to an inputParser. kind is 1 for a required input, 2 for an optional one and 3 for a parameter.
  % extras may hold a check, and for a parameter the pair 'PartialMatchPriority'.
  store = compat_handle_name(parser);
  state = compat_handle_state(store);
  name = compat_text('inputParser', name);
  if ~isvarname(name)
    error('inputParser:name', ['inputParser: ''', name, ''' is not a valid name for an input.']);
  elseif any(strcmp(name, state.names)) || (~state.CaseSensitive && any(strcmpi(name, state.names)))
    error('inputParser:name', ['inputParser: there is already an input named ''', name, '''.']);
  end
  entry = struct('default', {default}, 'check', [], 'priority', 1);
  if kind == 3 && numel(extras) > 1
    validatestring(extras{end - 1}, {'PartialMatchPriority'}, 'addParameter');
    entry.priority = extras{end};
    extras = extras(1:end - 2);
  end
  if numel(extras) == 1 && isa(extras{1}, 'function_handle')
    entry.check = extras{1};
  elseif ~isempty(extras)
    error('inputParser:check', ['inputParser: the check for ''', name, ''' must be one function handle.']);
  end
  state.inputs = [state.inputs, {entry}];
  state.names = [state.names, {name}];
  state.kinds = [state.kinds, kind];
  state.Parameters = sort(state.names);
  assignin('global', store, state);
end
