function varargout = qr(A, varargin)
  % Factor a matrix into an orthogonal and an upper triangular one.
  % R = qr(A), [Q, R] = qr(A), [Q, R, P] = qr(A) with A * P = Q * R and abs(diag(R)) falling
  % qr(A, 'econ') gives the economy size, qr(A, 'vector') P as a vector, and qr(A, 0) both.
  % [C, R] = qr(A, B) gives C = Q' * B. A sparse matrix is factored as a full one.
  % Method: Householder reflections.
  % Example:
  %   [Q, R] = qr([1, 2; 3, 4; 5, 6], 'econ');
  A = compat_matrix('qr', A, false);
  words = {};
  right = {};
  for k = 1:numel(varargin)
    if isequal(varargin{k}, 0)
      words = [words, {'econ', 'vector'}];
    elseif isnumeric(varargin{k}) && k == 1 && size(varargin{k}, 1) == size(A, 1)
      right = varargin(1);
    else
      words{end + 1} = compat_full_name('qr', 'option', varargin{k}, {'econ', 'vector', 'matrix'});
    end
  end
  [m, n] = size(A);
  count = min(m, n);
  kept = m;
  if any(strcmp(words, 'econ'))
    kept = count;
  end
  [R, V, T, P] = compat_householder(double(A), count, nargout > 2);
  R = cast(R(1:kept, :), class(A));
  if nargout < 2
    varargout = {R};
    return
  end
  Q = eye(m, kept);
  if count > 0
    Q = Q - V * (T * V(1:kept, :)');
  end
  if ~isempty(right)
    Q = Q' * full(right{1});
  end
  Q = cast(Q, class(A));
  if nargout > 2 && ~any(strcmp(words, 'vector'))
    identity = eye(n);
    P = identity(:, P);
  end
  varargout = {Q, R, P};
end
