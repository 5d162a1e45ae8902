solvers = {'ode45', 'ode23', 'ode23s', 'ode15s'};
kinds = {'nonstiff', 'nonstiff', 'stiff', 'stiff'};
tolerances = [1e-3, 1e-8; 1e-3, 1e-5; 1e-3, 1e-4; 1e-3, 1e-6];
% A row for each solver: the four problems at the first tolerance, and then at the second.
recorded = [87, 177, 471, 105, 381, 1791, 3021, 669
  72, 345, 570, 159, 276, 1641, 2517, 718
  538, 532, 470, 6462, 1458, 822, 674, 15672
  154, 144, 140, 1190, 330, 267, 363, 2320];
for m = 1:4
  problems = ode_problems(kinds{m});
  for level = 1:2
    for p = 1:4
      [name, f, tspan, y0] = deal(problems{p, 1:4});
      tolerance = tolerances(m, level);
      % Octave's ode15s starts from a zero slope unless it is told.
      options = odeset('RelTol', tolerance, 'AbsTol', tolerance / 1000, 'InitialSlope', f(0, y0));
      tally('calls');
      [t, y] = feval(solvers{m}, @(time, state) tally(f, time, state), tspan, y0, options);
      within_budget(sprintf('%s, %s, %g', solvers{m}, name, tolerance), tally('calls'), recorded(m, 4 * level - 4 + p));
    end
  end
end
