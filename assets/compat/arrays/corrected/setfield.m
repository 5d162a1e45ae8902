function S = setfield(S, varargin)
  % Give a struct in which a field, or a part of one, has a new value.
  % S = setfield(S, field, value)
  % S = setfield(S, field1, ..., fieldN, value) goes down through nested structs.
  % A cell of indices, such as {2, 3}, may come before the first field and after any field.
  % Example:
  %   S = setfield(struct(), 'a', 'b', {2}, 5)
  narginchk(3, Inf);
  step = varargin{1};
  value = varargin{end};
  if iscell(step)
    % Nelson crashes on a ':' that reaches an assignment in a variable.
    for k = find(strcmp(step, ':'))
      step{k} = 1:(size(S, k) * ~isscalar(step) + numel(S) * isscalar(step));
    end
  end
  if nargin > 3
    inner = [];
    if iscell(step) && setfield_within(S, step)
      inner = S(step{:});
    elseif ~iscell(step) && isfield(S, char(step))
      inner = S.(char(step));
    end
    value = setfield(inner, varargin{2:end});
  end
  if ~iscell(step)
    S.(char(step)) = value;
  elseif nargin > 3 && isstruct(value)
    % One field at a time, because the element may have gained a field that the others lack.
    for name = reshape(fieldnames(value), 1, [])
      S(step{:}).(name{1}) = value.(name{1});
    end
  else
    S(step{:}) = value;
  end
end

function within = setfield_within(S, indices)
  within = ~isempty(S);
  try
    S = S(indices{:});
  catch
    within = false;
  end
end
