function varargout = structfun(operation, S, varargin)
  % Apply a function to each field of a scalar struct.
  % [A, B, ...] = structfun(fun, S) gives columns.
  % [A, B, ...] = structfun(fun, S, 'UniformOutput', false) gives structs with the fields of S.
  % The pair 'ErrorHandler' is as for cellfun. fun must have an output.
  % Example:
  %   structfun(@mean, struct('a', 1:3, 'b', [10 20]))
  if ~isstruct(S) || ~isscalar(S)
    error('structfun:input', 'structfun: the second input must be a scalar struct.');
  elseif mod(numel(varargin), 2) == 1
    error('structfun:option', 'structfun: options come in pairs of a name and a value.');
  end
  uniform = true;
  handler = {};
  for k = 1:2:numel(varargin)
    if strcmp(validatestring(varargin{k}, {'UniformOutput', 'ErrorHandler'}, 'structfun'), 'UniformOutput')
      uniform = logical(varargin{k + 1});
    else
      handler = {'ErrorHandler', varargin{k + 1}};
    end
  end
  varargout = cell(1, max(1, nargout));
  [varargout{:}] = cellfun(operation, struct2cell(S), handler{:}, 'UniformOutput', false);
  for k = 1:numel(varargout)
    results = varargout{k};
    if ~uniform
      varargout{k} = cell2struct(results, fieldnames(S), 1);
    elseif all(cellfun(@isscalar, results)) && ~any(cellfun(@iscell, results))
      varargout{k} = reshape([results{:}], [], 1);
    else
      error('structfun:uniform', 'structfun: a result is not a scalar. Set ''UniformOutput'' to false.');
    end
  end
end
