function varargout = MException(identifier, varargin)
  % Make an exception, for throw to raise.
  % MException(identifier, format, A1, ..., An)
  % Example:
  %   failure = MException('demo:range', 'n is %d', 3);
  if nargin > 1
    varargout = {builtin('MException', identifier, compat_message_text('MException', varargin{1}, varargin(2:end)))};
  elseif strcmp(identifier, 'reset')
    builtin('MException', identifier);
  else
    varargout = {builtin('MException', identifier)};
  end
end
