function n = norm(A, varargin)
  % Find the norm of a vector or a matrix.
  % norm(A), norm(A, p), norm(A, Inf), norm(A, 'fro')
  % Example:
  %   norm([2 NaN 1], Inf)
  if nargin == 1
    n = builtin('norm', A);
  elseif isfloat(A) && ~allfinite(A) && any(isnan(A(:)))
    % Nelson's own passes over NaN when it looks for the largest element or sum.
    compat_used('norm');
    n = cast(NaN, class(A));
  else
    n = builtin('norm', A, convertStringsToChars(varargin{1}), varargin{2:end});
  end
end
