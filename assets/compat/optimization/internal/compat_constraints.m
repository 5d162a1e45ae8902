function set = compat_constraints(solver, n, given)
  % Check the constraints {A, b, Aeq, beq, lb, ub} on n variables. The result has the fields bounds, C and d, for
  % C * x <= d, whose rows are the equalities, the inequalities, and the finite lower and upper bounds; kind numbers
  % those four for each row.
  for k = 1:6
    if ~(isnumeric(given{k}) || islogical(given{k})) || ~isreal(given{k}) || any(isnan(full(given{k}(:))))
      error([solver, ':constraints'], [solver, ': the constraints and bounds must be real numbers, or [] for none.']);
    end
    given{k} = full(double(given{k}));
  end
  C = zeros(0, n);
  d = zeros(0, 1);
  for k = [3, 1]
    if size(given{k}, 1) * ~isempty(given{k}) ~= numel(given{k + 1}) || ~isempty(given{k}) && size(given{k}, 2) ~= n
      error([solver, ':constraints'], [solver, ...
        ': A and Aeq need a column for each variable, and b and beq a value ', ...
        'for each of their rows.']);
    elseif ~isempty(given{k})
      C = [C; given{k}];
      d = [d; reshape(given{k + 1}, [], 1)];
    end
  end
  kind = 1 + double((1:numel(d))' > numel(given{4}));
  bounds = Inf(n, 1) * [-1, 1];
  for side = 1:2
    if numel(given{4 + side}) == n
      bounds(:, side) = reshape(given{4 + side}, n, 1);
    elseif ~isempty(given{4 + side})
      error([solver, ':bounds'], [solver, ': lb and ub need a value for each variable, or [] for none.']);
    end
  end
  C = [C; -eye(n); eye(n)];
  d = [d; -bounds(:, 1); bounds(:, 2)];
  kind = [kind; 3 * ones(n, 1); 4 * ones(n, 1)];
  rows = reshape(find(d < Inf | kind == 1), [], 1);
  if ~all(isfinite([C(:); reshape(d(rows), [], 1)]))
    error([solver, ':constraints'], [solver, ': a constraint is infinite, and cannot be met.']);
  end
  set = struct('C', reshape(C(rows, :), numel(rows), n), 'd', reshape(d(rows), [], 1), ...
               'kind', reshape(kind(rows), [], 1), 'bounds', bounds, 'rows', rows, 'counts', [numel(given{4}), ...
                 numel(given{2})]);
end
