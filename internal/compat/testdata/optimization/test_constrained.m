off = optimset('Display', 'off');
[x, value, flag, ~, lambda] = linprog([-3, -5], [1, 0; 0, 2; 3, 2], [4; 12; 18], [], [], [0, 0], [], off);
expect({x, value, flag, lambda.ineqlin, lambda.lower}, {[2; 6], -36, 1, [0; 1.5; 1], [0; 0]});
[x, ~, flag] = linprog(1, [1; -1], [1; -2], [], [], [], [], off);
expect({x, flag}, {[], -2});
[x, ~, flag] = linprog([1, 1], [1, 0], 1, [], [], [], [], off);
expect({x, flag}, {[], -3});
expect(linprog([1, -1], [], [], [], [], [-2, 0], [5, 7], off), [-2; 7]);
% An assignment problem is degenerate, and one of its equalities is redundant.
cost = [4 1 3; 2 0 5; 3 2 2];
x = linprog(cost(:), [], [], [kron(eye(3), ones(1, 3)); kron(ones(1, 3), eye(3))], ones(6, 1), zeros(9, 1), [], off);
expect(reshape(x, 3, 3), [0 1 0; 1 0 0; 0 0 1]);
% Beale's problem makes the plain simplex method cycle.
[~, value] = linprog([-0.75 150 -0.02 6], [0.25 -60 -0.04 9; 0.5 -90 -0.02 3; 0 0 1 0], [0 0 1], [], [], zeros(1, 4), [], off);
expect(value, -0.05);
expect(linprog([-2e-12, -1e6], [1e-9, 1e9], 1, [], [], [0, 0], [1e8, Inf], off) ./ [1e8; 1e-9], [1; 0.9], 1e-9);
refuses(@() linprog([1, 1], [1, 2, 3], 1), 'a column for each variable');

% A feasible point with multipliers that balance the gradient is the minimum of a convex problem.
for trial = 1:24
  n = 2 + mod(trial, 5);
  numbers = reshape(round(5 * sin((trial + (1:n * (n + 9))) .^ 2)), n, []);
  [f, Aeq, A, L] = deal(numbers(:, 1), numbers(:, 2)', numbers(:, 3:9)', numbers(:, 10:9 + mod(trial, n + 1)));
  b = A * ones(n, 1) + mod(1:7, 3)';
  limits = {A, b, Aeq, sum(Aeq), -3 * ones(n, 1), 4 * ones(n, 1)};
  H = zeros(n, n);
  if isempty(L)
    [x, value, flag, ~, lambda] = linprog(f, limits{:}, off);
  else
    H = L * L';
    [x, value, flag, ~, lambda] = quadprog(H, f, limits{:}, [], off);
  end
  u = [lambda.ineqlin; lambda.lower; lambda.upper];
  slack = [b - A * x; x + 3; 4 - x];
  balance = H * x + f + A' * lambda.ineqlin + Aeq' * lambda.eqlin - lambda.lower + lambda.upper;
  expect([trial, flag, min([u; slack; 0]), u' * slack, Aeq * (x - 1), norm(balance)], [trial, 1, 0, 0, 0, 0], 1e-6);
  [~, least, flag] = fmincon(@(v) v' * H * v / 2 + f' * v, zeros(n, 1), limits{:}, [], off);
  expect([trial, least, flag > 0], [trial, value, 1], 1e-6);
end
expect(quadprog([2, 0; 0, 4], [-2, -8], [], [], [], [], [], [], [], off), [1; 2]);
problems = {[1 0; 0 -1], [0 0], [], [], -6; [1 0; 0 0], [0 1], [], [], -3; eye(2), [0 0], [1 0; -1 0], [0 -1], -2};
for k = 1:3
  [x, ~, flag] = quadprog(problems{k, 1:4}, [], [], [], [], [], off);
  expect({x, flag}, {[], problems{k, 5}});
end

% Hock and Schittkowski's problem 71, and Rosenbrock's function in the unit disk.
[x, value, flag] = fmincon(@(v) v(1) * v(4) * sum(v(1:3)) + v(3), [1 5 5 1], [], [], [], [], ones(1, 4), 5 * ones(1, 4), ...
  @(v) deal(25 - prod(v), sum(v .* v) - 40), off);
expect([x, value, flag > 0], [1, 4.7429996, 3.8211500, 1.3794083, 17.0140173, 1], 1e-5);
for scale = [1e-9, 1, 1e9]
  [x, ~, flag, ~, lambda] = fmincon(@(v) scale * (100 * (v(2) - v(1) ^ 2) ^ 2 + (1 - v(1)) ^ 2), [0; 0], [], [], [], [], [], [], ...
    @(v) deal(v' * v - 1, []), off);
  expect([x; lambda.ineqnonlin / scale; flag > 0], [0.786415; 0.617698; 0.1215; 1], 1e-4);
end
expect(fmincon(@(v) sqrt(v) + v, 3, [], [], [], [], 0, [], [], off), 0, 1e-8);
expect(fmincon(@(v) sum((v - [1 2]) .^ 2), [5 5], [], [], [], [], [], [], [], off), [1 2], 1e-5);
[~, ~, flag] = fmincon(@(v) v, 1, [], [], [], [], [], [], @(v) deal(v * v + 1, []), off);
expect(flag, -2);
[~, ~, flag] = fmincon(@(v) v, 1, 1, 5, [], [], [], [], [], off);
expect(flag, -3);
refuses(@() fmincon(@(v) [v, v], 1), 'one finite real number');
