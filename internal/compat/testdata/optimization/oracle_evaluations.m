rosenbrock = @(p) 100 * (p(2) - p(1) ^ 2) ^ 2 + (1 - p(1)) ^ 2;
beale = @(p) norm([1.5; 2.25; 2.625] - p(1) * (1 - p(2) .^ [1; 2; 3])) ^ 2;
quadratic = @(p) [1, 2, 3, 4] * (p - [1; 2; 3; 4]) .^ 2 + (p(1) - p(2) + 1) ^ 2;
broyden = @(p) (3 - 2 * p) .* p - [0; p(1:end - 1)] - 2 * [p(2:end); 0] + 1;
% Each row: the solver, the problem, its function and start, the tolerance on x, and the count of Octave 7.3.
cases = {'fzero', 'cosine', (@(s) cos(s)), {[0, 2]}, 1e-14, 9
  'fzero', 'Wallis', (@(s) s ^ 3 - 2 * s - 5), {[0, 3]}, 1e-14, 12
  'fzero', 'steep', (@(s) exp(10 * s) - 2), {[-1, 2]}, 1e-14, 19
  'fzero', 'Wallis from a point', (@(s) s ^ 3 - 2 * s - 5), {2}, 1e-14, 12
  'fzero', 'sine from a point', (@(s) sin(s)), {3}, 1e-14, 9
  'fzero', 'Dottie from a point', (@(s) cos(s) - s), {0}, 1e-14, 17
  'fzero', 'root from a point', (@(s) s ^ 2 - 2), {1}, 1e-14, 11
  'fminbnd', 'cosine', (@(s) cos(s)), {0, 5}, 1e-4, 8
  'fminbnd', 'cubic', (@(s) s ^ 3 - 2 * s - 5), {0, 2}, 1e-4, 9
  'fminbnd', 'kink', (@(s) abs(s - 1)), {0, 3}, 1e-4, 16
  'fminsearch', 'Rosenbrock', rosenbrock, {[-1.2; 1]}, 1e-3, 143
  'fminsearch', 'Beale', beale, {[1; 1]}, 1e-3, 78
  'fminsearch', 'quadratic', quadratic, {[2; 1; 1; 1]}, 1e-3, 142
  'fminunc', 'Rosenbrock', rosenbrock, {[-1.2; 1]}, 1e-3, 181
  'fminunc', 'Beale', beale, {[1; 1]}, 1e-3, 51
  'fminunc', 'quadratic', quadratic, {[2; 1; 1; 1]}, 1e-3, 99
  'fsolve', 'Rosenbrock', (@(p) [10 * (p(2) - p(1) ^ 2); 1 - p(1)]), {[-1.2; 1]}, 1e-5, 49
  'fsolve', 'exponentials', (@(p) [2, -1; -1, 2] * p - exp(-p)), {[-5; -5]}, 1e-5, 25
  'fsolve', 'circle', (@(p) [p(1) ^ 2 + p(2) ^ 2 - 4; p(1) - p(2)]), {[1; 0.5]}, 1e-5, 13
  'fsolve', 'Broyden', broyden, {-ones(10, 1)}, 1e-5, 45};
for k = 1:size(cases, 1)
  [solver, name, f, start, tolerance, recorded] = deal(cases{k, :});
  tally('calls');
  x = feval(solver, @(point) tally(f, point), start{:}, optimset('Display', 'off'));
  % fminsearch takes the steps that MATLAB documents, from a far smaller first simplex than Octave's.
  allowance = 1.5 + 0.4 * strcmp([solver, name], 'fminsearchquadratic');
  within_budget([solver, ', ', name], tally('calls'), recorded, allowance);
  agree([solver, ' solves ', name], x, tolerance);
end
C = reshape(sin((1:40) .^ 2), 8, 5);
agree('lsqnonneg', lsqnonneg(C, cos(1:8)'));
