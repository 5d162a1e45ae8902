function parse(parser, varargin)
  % Match inputs with those that were added, check them, and fill Results, Unmatched and UsingDefaults.
  store = compat_handle_name(parser);
  state = compat_handle_state(store);
  given = cell(size(state.names));
  seen = false(size(state.names));
  next = 1;
  for k = [find(state.kinds == 1), find(state.kinds == 2)]
    if state.kinds(k) == 1 && next > numel(varargin)
      parse_fail(state, 'notEnoughInputs', ['Not enough input arguments: ''', state.names{k}, ''' is required.']);
    elseif state.kinds(k) == 2 && (next > numel(varargin) || parse_starts_pairs(state, k, varargin(next:end)))
      break
    end
    parse_check(state, k, varargin{next});
    given(k) = varargin(next);
    seen(k) = true;
    next = next + 1;
  end
  pairs = parse_pairs(state, varargin(next:end));
  state.Unmatched = struct();
  for pair = 1:2:numel(pairs)
    k = parse_find(state, pairs{pair});
    if isscalar(k)
      parse_check(state, k, pairs{pair + 1});
      given(k) = pairs(pair + 1);
      seen(k) = true;
    elseif ~isempty(k)
      parse_fail(state, 'AmbiguousParameter', ['''', pairs{pair}, ''' matches multiple parameter names: ', ...
                                               strjoin(state.names(k), ', '), '.']);
    elseif state.KeepUnmatched
      state.Unmatched.(pairs{pair}) = pairs{pair + 1};
    else
      parse_fail(state, 'UnmatchedParameter', ['''', pairs{pair}, ''' is not a recognized parameter. The names are: ', ...
                                               strjoin(state.names(state.kinds > 1), ', '), '.']);
    end
  end
  state.Results = struct();
  state.UsingDefaults = cell(1, 0);
  for name = state.Parameters
    k = find(strcmp(name{1}, state.names));
    if ~seen(k)
      given(k) = {state.inputs{k}.default};
      state.UsingDefaults = [state.UsingDefaults, name];
    end
    state.Results.(name{1}) = given{k};
  end
  assignin('global', store, state);
end

function starts = parse_starts_pairs(state, k, rest)
  % Text in the place of an optional input is a parameter's name if it is one, or if no check says otherwise.
  value = rest{1};
  unchecked = isempty(state.inputs{k}.check);
  if isstruct(value)
    starts = state.StructExpand && isscalar(value) && (unchecked || ~isempty(parse_problem(state, k, value)));
  elseif parse_is_text(value)
    named = numel(rest) > 1 && ~isempty(parse_find(state, char(value)));
    exact = named && any(strcmpi(char(value), state.names));
    starts = unchecked || exact || (named && mod(numel(rest), 2) == 0) || ...
             (state.KeepUnmatched && numel(rest) > 1 && ~isempty(parse_problem(state, k, value)));
  else
    starts = false;
  end
end

function pairs = parse_pairs(state, args)
  pairs = {};
  k = 1;
  while k <= numel(args)
    if state.StructExpand && isstruct(args{k}) && isscalar(args{k})
      pairs = [pairs, reshape([fieldnames(args{k}), struct2cell(args{k})]', 1, [])];
      k = k + 1;
    elseif ~parse_is_text(args{k})
      parse_fail(state, 'ParamMustBeChar', 'Expected a string scalar or character vector for the parameter name.');
    elseif k == numel(args)
      parse_fail(state, 'ParamMissingValue', ['No value was given for ''', char(args{k}), '''. ', ...
                                              'An optional input that is text needs a check, such as @ischar.']);
    else
      pairs = [pairs, {char(args{k})}, args(k + 1)];
      k = k + 2;
    end
  end
end

function tf = parse_is_text(value)
  tf = (ischar(value) && isrow(value)) || (isstring(value) && isscalar(value));
end

function found = parse_find(state, name)
  found = [];
  if isempty(state.names)
    return
  elseif state.CaseSensitive
    [whole, begun] = deal(strcmp(name, state.names), strncmp(name, state.names, numel(name)));
  else
    [whole, begun] = deal(strcmpi(name, state.names), strncmpi(name, state.names, numel(name)));
  end
  found = find(whole & state.kinds > 1);
  if isempty(found) && state.PartialMatching
    found = find(begun & state.kinds > 1);
  end
  if numel(found) > 1
    inputs = [state.inputs{found}];
    found = found([inputs.priority] == min([inputs.priority]));
  end
end

function parse_check(state, k, value)
  problem = parse_problem(state, k, value);
  if ~isempty(problem)
    parse_fail(state, 'ArgumentFailedValidation', ['The value of ''', state.names{k}, ''' is invalid. ', problem]);
  end
end

function problem = parse_problem(state, k, value)
  problem = '';
  check = state.inputs{k}.check;
  if isempty(check)
    return
  end
  try
    verdict = compat_parser_verdict(check, value);
    if (islogical(verdict) || isnumeric(verdict)) && (isempty(verdict) || ~all(verdict(:)))
      problem = ['It must satisfy the function: ', func2str(check), '.'];
    end
  catch failure
    problem = failure.message;
  end
end

function parse_fail(state, reason, message)
  if ~isempty(state.FunctionName)
    message = [char(state.FunctionName), ': ', message];
  end
  error(struct('identifier', ['MATLAB:InputParser:', reason], 'message', message));
end
