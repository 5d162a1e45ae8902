function varargout = sort(A, varargin)
  % Sort numbers. Nelson's own ignores 'ComparisonMethod'.
  if nargin < 3 || ~strcmpi(varargin{end - 1}, 'ComparisonMethod')
    if nargout < 2
      varargout = {builtin('sort', A, varargin{:})};
    else
      [sorted, order] = builtin('sort', A, varargin{:});
      varargout = {sorted, order};
    end
    return
  end
  compat_used('sort');
  method = compat_stat_choice('sort', 'a method', varargin{end}, {'auto', 'real', 'abs'});
  [dim, args] = compat_stat_dim('sort', A, varargin(1:end - 2));
  [X, layout] = compat_to_columns(A, dim);
  keys = {imag(X), real(X)};
  if strcmp(method, 'abs') || strcmp(method, 'auto') && ~isreal(A)
    keys = {angle(X), abs(X)};
  end
  % The sort is stable, so the second pass keeps the order of the first among equal keys.
  offsets = size(X, 1) * (0:size(X, 2) - 1);
  [~, first] = sort(keys{1}, 1, args{:});
  [~, second] = sort(reshape(keys{2}(first + offsets), size(X)), 1, args{:});
  order = reshape(first(second + offsets), size(X));
  varargout = {compat_from_columns(reshape(X(order + offsets), size(X)), layout), compat_from_columns(order, layout)};
end
