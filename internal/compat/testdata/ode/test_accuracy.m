solvers = {'ode45', 'ode23', 'ode113', 'ode15s', 'ode23s', 'ode23t', 'ode23tb'};
kinds = {'nonstiff', 'nonstiff', 'nonstiff', 'stiff', 'stiff', 'stiff', 'stiff'};
tolerances = [1e-7, 1e-4, 1e-9, 1e-5, 1e-3, 1e-3, 1e-3];
for m = 1:7
  problems = ode_problems(kinds{m});
  for p = 1:4
    [name, f, tspan, y0, last] = deal(problems{p, :});
    [t, y] = feval(solvers{m}, f, tspan, y0, odeset('RelTol', tolerances(m), 'AbsTol', tolerances(m) / 1000));
    expect(t([1, end]), tspan');
    % The tolerance bounds the error of each step, and those errors add up.
    expect(y(end, :)', last, 100 * tolerances(m));
  end
end
