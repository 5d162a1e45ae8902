function run = compat_krylov_start(name, A, b, args)
  % Check the arguments (tol, maxit, M1, M2, x0, ...) of an iterative solver, and return its state.
  n = numel(b);
  if size(b, 2) ~= 1 || isnumeric(A) && ~isequal(size(A), [n, n])
    error([name, ':size'], [name, ': A must be square, and b a column with as many rows.']);
  end
  settings = {1e-6, min(n, 20), [], [], zeros(n, 1)};
  for k = 1:min(numel(args), 5)
    if ~isempty(args{k})
      settings{k} = args{k};
    end
  end
  run = struct('name', name, 'b', full(b), 'tolerance', settings{1}, 'limit', settings{2}, 'flag', [], 'norms', [], ...
    'x', full(settings{5}) * any(b ~= 0), 'stalls', -1, 'best', [], 'preconditioners', {{}});
  run.multiply = @(vector) A * vector;
  if ~isnumeric(A)
    run.multiply = compat_callable(name, A, args(6:end));
  end
  for k = 3:4
    M = settings{k};
    if ~isnumeric(M)
      run.preconditioners{end + 1} = compat_callable(name, M, args(6:end));
    elseif n > 2000 && ~isempty(M)
      run.preconditioners{end + 1} = @(vector) (+M) \ (+vector);
    elseif ~isempty(M)
      % Nelson would factor M again in each iteration.
      inverse = compat_ode_inverse(full(M));
      run.preconditioners{end + 1} = @(vector) inverse * vector;
    end
  end
  run.scale = norm(run.b);
  if strcmp(name, 'gmres')
    run.scale = norm(compat_precondition(run, run.b));
  end
  run = compat_krylov_advance(run, 0);
end
