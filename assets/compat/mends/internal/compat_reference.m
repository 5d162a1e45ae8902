function varargout = compat_reference(x, varargin)
  % Index x step by step. Each step is '.' and a name, or '()' or '{}' and a cell of indices.
  values = {x};
  k = 1;
  while k < numel(varargin)
    if numel(values) ~= 1
      error('compat:subscript', sprintf('An index needs one value to apply to, and there are %d.', numel(values)));
    end
    x = values{1};
    kind = varargin{k};
    index = varargin{k + 1};
    k = k + 2;
    isMethod = kind(1) == '.' && isobject(x) && k < numel(varargin) && strcmp(varargin{k}, '()');
    if isMethod && nargout > 1 && k + 1 == numel(varargin)
      values = compat_reference_call(index, [{x}, varargin{k + 1}], nargout);
      break
    elseif isMethod
      values = {x.(index)(varargin{k + 1}{:})};
      k = k + 2;
    elseif kind(1) == '(' && isa(x, 'function_handle')
      values = compat_reference_call(x, index, max(nargout, k < numel(varargin)));
    elseif kind(1) == '('
      if isscalar(index)
        index{1} = compat_index(x, index{1});
      end
      values = {x(index{:})};
    elseif kind(1) == '{'
      values = {x{index{:}}};
    elseif isa(x, 'graphics_object')
      values = {get(x, index)};
    elseif isstruct(x) && isempty(x)
      values = {};
    else
      values = {x.(index)};
    end
  end
  if numel(values) < nargout || numel(values) > 1 && nargout < 2
    error('compat:subscript', sprintf('This index gives %d values; put what it indexes in a variable first.', numel(values)));
  end
  varargout = values(1:min(numel(values), max(nargout, 1)));
end
