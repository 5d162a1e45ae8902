function varargout = warning(first, varargin)
  % Show a warning, or turn warnings on or off.
  % warning(message), warning(format, A1, ..., An), warning(identifier, format, A1, ..., An)
  % previous = warning('on' | 'off' | 'error', identifier), state = warning('query', identifier), warning(previous)
  % Example:
  %   warning('demo:range', 'n is %d', 3);
  args = [{first}, varargin];
  if nargin == 2 && strcmp(first, 'query')
    compat_used('warning');
    varargout = {warning_state(char(varargin{1}))};
    return
  elseif nargin == 2 && any(strcmp(first, {'on', 'off', 'error', 'aserror'}))
    if nargout > 0
      varargout = {warning_state(char(varargin{1}))};
    end
    compat_warning_set(char(varargin{1}), regexprep(first, '^error', 'aserror'));
    return
  elseif nargin > 1
    [identifier, message] = compat_message('warning', args);
    args = {identifier, message};
    args = args(1 + isempty(identifier):2);
  end
  if nargout > 0
    varargout = cell(1, nargout);
    [varargout{:}] = builtin('warning', args{:});
  else
    builtin('warning', args{:});
  end
end

function state = warning_state(identifier)
  states = builtin('warning');
  known = [find(strcmp({states.identifier}, identifier)), find(strcmp({states.identifier}, 'all'))];
  state = struct('identifier', identifier, 'state', 'on');
  if ~isempty(known)
    state.state = states(known(1)).state;
  end
end
