function parser = inputParser()
  % Make a parser for the inputs of a function. Its copies all share one state.
  % p = inputParser(), then addRequired, addOptional and addParameter, then parse.
  % Read p.Results, p.Unmatched, p.UsingDefaults and p.Parameters.
  % Set p.FunctionName, p.CaseSensitive, p.KeepUnmatched, p.PartialMatching and p.StructExpand.
  % The state lives in a global variable. Nelson cannot tell when an object is no longer in use, so of the parsers
  % that one line of code makes at one depth of calls, the latest 100 are kept. To use an older one is an error.
  % Example:
  %   p = inputParser();
  %   addRequired(p, 'x', @isnumeric);
  %   addParameter(p, 'Scale', 1);
  %   parse(p, 5, 'Scale', 2);
  %   p.Results.Scale
  state = struct('FunctionName', '', 'CaseSensitive', false, 'KeepUnmatched', false, 'PartialMatching', true, ...
                 'StructExpand', true, 'Parameters', {cell(1, 0)}, 'Results', struct(), 'Unmatched', struct(), ...
                 'UsingDefaults', {cell(1, 0)}, 'inputs', {cell(1, 0)}, 'names', {cell(1, 0)}, 'kinds', zeros(1, 0));
  name = compat_handle_new();
  assignin('global', name, state);
  inputParser_retire(name, dbstack());
  parser = class(struct('compat_name', name), 'inputParser');
end

function inputParser_retire(name, calls)
  site = 'compat_parsers';
  if numel(calls) > 1
    site = sprintf('%s_%d_%d_%d', site, numel(calls), calls(2).line, compat_map_hash(calls(2).name));
  end
  names = [acquirevar('global', site, {}), {name}];
  if numel(names) > 100
    clear('global', names{1});
    names = names(2:end);
  end
  assignin('global', site, names);
end
