function varargout = linsolve(A, B, options)
  % Solve the linear system A * X = B.
  % X = linsolve(A, B), linsolve(A, B, opts); [X, r] = linsolve(...) gives rcond(A), or the rank if A is not square.
  % The logical fields of opts are LT, UT, UHESS, SYM, POSDEF, RECT and TRANSA, which solves A' * X = B.
  % With LT, UT or UHESS the rest of A is not read.
  % Example:
  %   X = linsolve([2, 1; 0, 4], [3; 4], struct('UT', true));
  narginchk(2, 3);
  A = compat_matrix('linsolve', A, false);
  B = compat_matrix('linsolve', B, false);
  flags = struct('LT', false, 'UT', false, 'UHESS', false, 'SYM', false, 'POSDEF', false, 'RECT', false, 'TRANSA', false);
  if nargin > 2
    pairs = [fieldnames(options), struct2cell(options)]';
    flags = compat_set_options('linsolve', flags, pairs(:)');
  end
  if flags.LT
    A = tril(A);
  elseif flags.UT || flags.UHESS
    A = triu(A, -double(flags.UHESS));
  end
  if flags.TRANSA
    A = A';
  end
  if size(A, 1) ~= size(B, 1)
    error('linsolve:size', 'linsolve: A and B must have the same number of rows.');
  end
  r = [];
  if size(A, 1) == size(A, 2) && ~flags.RECT
    X = (A + 0) \ (B + 0);
    if nargout > 1
      r = rcond(A);
    end
  else
    [X, r] = compat_basic_solution(double(A), double(B));
    X = cast(X, class([A(1:0), B(1:0)]));
    if r < min(size(A)) && nargout < 2
      warning('linsolve:rankDeficientMatrix', sprintf('linsolve: the matrix is rank deficient, with rank %d.\n', r));
    end
  end
  varargout = {X, r};
end
