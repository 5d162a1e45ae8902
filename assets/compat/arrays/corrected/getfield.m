function value = getfield(S, varargin)
  % Give a field of a struct, or a part of one.
  % value = getfield(S, field)
  % value = getfield(S, field1, ..., fieldN) goes down through nested structs.
  % A cell of indices, such as {2, 3}, may come before the first field and after any field.
  % Example:
  %   getfield(struct('a', struct('b', [4 5])), 'a', 'b', {2})
  if nargin == 2 && ischar(varargin{1})
    value = builtin('getfield', S, varargin{1});
    return
  end
  narginchk(2, Inf);
  compat_used('getfield');
  value = S;
  for k = 1:numel(varargin)
    step = varargin{k};
    if iscell(step)
      value = value(step{:});
    else
      value = value.(char(step));
    end
  end
end
