function parser = subsasgn(parser, steps, value)
  % Set a property.
  settings = {'FunctionName', 'CaseSensitive', 'KeepUnmatched', 'PartialMatching', 'StructExpand'};
  if numel(steps) > 1 || ~strcmp(steps.type, '.') || ~any(strcmp(steps.subs, settings))
    error('inputParser:assign', ['inputParser: the properties that can be set are ', strjoin(settings, ', '), '.']);
  elseif strcmp(steps.subs, 'FunctionName')
    value = compat_text('inputParser', value);
  else
    validateattributes(value, {'logical', 'numeric'}, {'scalar'}, 'inputParser', steps.subs);
    value = logical(value);
  end
  store = compat_handle_name(parser);
  state = compat_handle_state(store);
  state.(steps.subs) = value;
  assignin('global', store, state);
end
