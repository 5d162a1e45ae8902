decay = @(s, u) -u;
fall = @(s, u) [u(2); -9.8];
tight = odeset('RelTol', 1e-6, 'AbsTol', 1e-9);
for solver = {'ode45', 'ode23', 'ode113', 'ode15s', 'ode23s'}
  [t, y] = feval(solver{1}, decay, 0:0.25:1, [1, 2], tight);
  expect(t, (0:0.25:1)');
  expect(y, exp(-t) * [1, 2], 5e-5);
  sol = feval(solver{1}, decay, [1, 0], 1, tight);
  [y, slope] = deval(sol, [0.3, 1, 0.9, 0]);
  expect(y, exp([0.7, 0, 0.1, 1]), 5e-5);
  expect(slope, -y, 1e-3);
  [t, y, te, ye, ie] = feval(solver{1}, fall, [0, 10], [0; 9.8], odeset(tight, 'Events', @ground_events));
  expect([te, ye, ie], [1, 4.9, 0, 2; 2, 0, -9.8, 1], 1e-4);
  expect([t(end), y(end, :)], [te(2), ye(2, :)]);
  [t, y] = feval(solver{1}, decay, [0, 1], [1; 1], odeset(tight, 'Mass', [2, 0; 0, 4], 'Jacobian', -eye(2)));
  expect(y(end, :), exp([-1 / 2, -1 / 4]), 5e-5);
end
for solver = {'ode45', 'ode23', 'ode113', 'ode15s'}
  [t, y] = feval(solver{1}, @(s, u) -abs(u), [0, 40], 1, odeset('NonNegative', 1));
  expect([min(y) >= 0, y(end) < 1e-5], [true, true]);
  [t, y] = feval(solver{1}, @(s, u) 1i * u, [0, pi], 1, tight);
  expect(abs(y(end) + 1) < 1e-4, true);
  lastwarn('');
  evalc('[t, y] = feval(solver{1}, @(s, u) u ^ 2, [0, 2], 1);');
  expect(isempty(strfind(lastwarn(), 'failure at t')), false);
  expect(t(end), 1, 2e-2);
end
[t, y] = ode45(@(s, u, rate, level) rate * (level - u), [0, 1], 0, [], 2, 3);
expect(y(end), 3 - 3 * exp(-2), 1e-5);
[t, y] = ode45('minus', [0, 1], 0);
expect(y(end), exp(-1), 1e-6);
[t, y] = ode45(decay, [0, 1], 1, odeset('Mass', @(s, u) 1 + s));
expect(y(end), 0.5, 1e-6);
[t, y] = ode45(decay, [0, 1], 1, odeset('Mass', @(s) 1 + s, 'MStateDependence', 'none'));
expect(y(end), 0.5, 1e-6);
[t, y] = ode45(decay, [0, 1], 1, odeset('Refine', 1, 'MaxStep', 0.05, 'InitialStep', 0.01));
expect([t(2), max(t(2:end) - t(1:end - 1))], [0.01, 0.05]);
[t, y] = ode23(decay, [0, 9], 1, odeset('OutputFcn', @(s, u, stage) any(u < 0.5)));
expect([y(end) < 0.5, y(end - 1) >= 0.5], [true, true]);
[t, y] = ode45(fall, 0:0.3:6, [0; 9.8], odeset('Events', @ground_events));
expect(t, [0:0.3:1.8, 2]', 1e-9);
sol = ode45(fall, [0, Inf], [0; 9.8], odeset('Events', @ground_events));
expect({sol.solver, sol.xe, sol.ie, sol.x(end)}, {'ode45', [1, 2], [2, 1], 2}, 1e-9);
expect(isempty(strfind(evalc('sol = ode45(decay, [0, 1], 1, odeset(''Stats'', ''on''));'), 'successful steps')), false);

% Robertson's reaction as a differential-algebraic system, from an inconsistent start.
reaction = @(s, u) [-0.04 * u(1) + 1e4 * u(2) * u(3); 0.04 * u(1) - 1e4 * u(2) * u(3) - 3e7 * u(2) ^ 2; u(1) + u(2) + u(3) - 1];
[t, y] = ode15s(reaction, [0, 40], [1; 0; 1e-3], odeset('Mass', diag([1, 1, 0]), 'RelTol', 1e-5, 'AbsTol', [1e-6, 1e-10, 1e-6]));
expect(y([1, end], :), [1, 0, 0; 0.7158270687, 9.185534765e-6, 0.2841637457], 1e-4);

expect(odeget(odeset(tight, 'reltol', 0.1), 'Rel'), 0.1);
expect(odeget(odeset(tight, odeset('MaxStep', 2)), 'AbsTol', 5), 1e-9);
expect(odeget([], 'MaxStep', 5), 5);
refuses(@() odeset('Tolerance', 1), 'not supported');
refuses(@() ode45(decay, [1, 1], 1), 'tspan');
refuses(@() ode45(fall, [0, 1], [1; 2; 3]), 'returns 2 values');
refuses(@() ode45(decay, [0, 1], [1; 1], odeset('Mass', [1, 0; 0, 0])), 'singular');
refuses(@() ode23s(decay, [0, 1], 1, odeset('NonNegative', 1)), 'ode15s');
refuses(@() deval(sol, 3), 'span');
