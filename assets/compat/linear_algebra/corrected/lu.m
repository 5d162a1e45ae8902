function varargout = lu(A, form)
  % Factor a matrix into a lower and an upper triangular one, with partial pivoting.
  % [L, U] = lu(A), [L, U, P] = lu(A) with P * A = L * U, [L, U, p] = lu(A, 'vector'); Y = lu(A) is L + U - I.
  % A sparse matrix is factored as a full one; a fourth output Q is the identity.
  % Example:
  %   [L, U, p] = lu([1, 2; 3, 4], 'vector');
  if nargin == 1 && any(nargout == [2, 3]) && ~issparse(A)
    varargout = cell(1, nargout);
    [varargout{:}] = builtin('lu', A);
    return
  end
  compat_used('lu');
  [L, U, P] = builtin('lu', compat_matrix('lu', A, false));
  [m, n] = size(A);
  varargout = {L, U, P, eye(n)};
  if nargout < 2
    varargout = {[tril(L, -1), zeros(m, n - size(L, 2))] + [U; zeros(m - size(U, 1), n)]};
  elseif nargout == 2
    varargout{1} = P' * L;
  end
  if issparse(A)
    varargout = cellfun(@sparse, varargout, 'UniformOutput', false);
  end
  if nargin > 1 && strcmp(compat_full_name('lu', 'form', form, {'matrix', 'vector'}), 'vector')
    varargout(3:4) = {(1:m) * P', 1:n};
  end
end
