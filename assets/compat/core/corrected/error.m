function error(varargin)
  % Raise an error.
  % error(message), error(format, A1, ..., An), error(identifier, format, A1, ..., An), error(structure)
  % A message that stands alone is taken as it is. An empty one raises nothing.
  % Example:
  %   try
  %     error('demo:range', 'n is %d', 3);
  %   catch failure
  %     disp(failure.message);
  %   end
  narginchk(1, Inf);
  first = varargin{1};
  if ~isstruct(first)
    [identifier, message] = compat_message('error', varargin);
  elseif isempty(first)
    return
  else
    [identifier, message] = error_fields(first);
  end
  if isempty(message)
    return
  end
  try
    if isempty(identifier)
      builtin('error', message);
    else
      builtin('error', identifier, message);
    end
  catch failure
    % The stack is to start at the caller's line.
    throwAsCaller(failure);
  end
end

function [identifier, message] = error_fields(failure)
  identifier = '';
  message = 'Unspecified error.';
  if isfield(failure, 'identifier')
    identifier = char(failure.identifier);
  end
  if isfield(failure, 'message')
    message = char(failure.message);
  end
  if isfield(failure, 'stack') && ~isempty(failure.stack) && numel(fieldnames(failure)) == 3
    builtin('error', failure);
  end
end
