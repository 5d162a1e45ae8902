function varargout = assert(condition, varargin)
  % Raise an error unless a condition holds.
  % assert(condition), assert(condition, message), assert(condition, format, A1, ..., An)
  % assert(condition, identifier, format, A1, ..., An)
  % [held, message] = assert(...) is Nelson's form, which raises nothing.
  % Example:
  %   assert(pi > 3, 'demo:small', 'pi is only %g', pi);
  if nargout > 0
    [held, message] = builtin('assert', condition, varargin{:});
    varargout = {held, message};
    return
  elseif ~isscalar(condition) || ~(islogical(condition) || isnumeric(condition) && ~isnan(condition))
    identifier = 'assert:condition';
    message = 'assert: the condition must be a logical scalar; reduce an array with all(condition(:)).';
  elseif nargin > 1 && isnumeric(varargin{1}) % Octave's comparison would pass for any value but zero
    identifier = 'assert:message';
    message = 'assert: the second input must be a message. It does not compare two values.';
  elseif condition
    return
  elseif nargin == 1
    identifier = 'MATLAB:assertion:failed';
    message = '';
  else
    [identifier, message] = compat_message('assert', varargin);
  end
  if isempty(message)
    message = 'Assertion failed.';
  end
  try
    error(struct('identifier', identifier, 'message', message));
  catch failure
    throwAsCaller(failure);
  end
end
