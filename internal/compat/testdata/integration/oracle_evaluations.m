% Each row: a name, the integrand and its limits, and Octave 7.3's points for integral, quadgk, quad and quadl.
% Zero marks a problem that Octave's function is not meant for.
cases = {'sine', (@(s) sin(s)), 0, pi, [35, 150, 21, 37]
  'Runge', (@(s) 1.0 ./ (1 + 25 * s .^ 2)), -1, 1, [189, 150, 147, 157]
  'humps', (@(s) 1.0 ./ ((s - 0.3) .^ 2 + 0.01) + 1.0 ./ ((s - 0.9) .^ 2 + 0.04) - 6), 0, 1, [227, 150, 189, 307]
  'waves', (@(s) s .* sin(30 * s)), 0, 3, [663, 540, 315, 817]
  'kink', (@(s) abs(s - 0.3)), 0, 1, [303, 300, 357, 97]
  'logarithm', (@(s) log(s)), 0, 1, [719, 240, 231, 0]
  'inverse root', (@(s) 1.0 ./ sqrt(s)), 0, 1, [695, 150, 231, 0]
  'half line', (@(s) s .^ 2 .* exp(-s)), 0, Inf, [227, 150, 165, 0]
  'Gaussian', (@(s) exp(-s .^ 2)), -Inf, Inf, [305, 150, 270, 0]};
solvers = {'integral', 'quadgk', 'quad', 'quadl'};
for k = 1:size(cases, 1)
  [name, f, a, b, recorded] = deal(cases{k, :});
  for m = find(recorded)
    tally('points');
    q = feval(solvers{m}, @(point) tally(f, point), a, b);
    % Lobatto's rule, which our quadl does not use, closes in on a kink sooner.
    allowance = 1.5 + 0.4 * strcmp([solvers{m}, name], 'quadlkink');
    within_budget([solvers{m}, ', ', name], tally('points'), recorded(m), allowance);
    agree([solvers{m}, ' of ', name], q, 1e-5);
  end
end
cases = {'integral2', 'smooth', (@(u, v) exp(u .* v)), {0, 1, 0, 1}, 900
  'integral2', 'triangle', (@(u, v) 1.0 ./ (sqrt(u + v) .* (1 + u + v) .^ 2)), {0, 1, 0, (@(u) 1 - u)}, 2700
  'integral2', 'bell', (@(u, v) exp(-u .^ 2 - v .^ 2)), {-3, 3, -3, 3}, 4500
  'integral3', 'smooth', (@(u, v, w) v .* sin(u) + w .* cos(u)), {0, pi, 0, 1, -1, 1}, 29700};
for k = 1:size(cases, 1)
  [solver, name, f, limits, recorded] = deal(cases{k, :});
  tally('points');
  q = feval(solver, @(varargin) tally(f, varargin{':'}), limits{:});
  within_budget([solver, ', ', name], tally('points'), recorded);
  agree([solver, ' of ', name], q, 1e-6);
end
