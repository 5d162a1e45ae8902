function problems = ode_problems(kind)
  % Return standard problems as rows of {name, f, tspan, y0, the solution at the end}.
  if strcmp(kind, 'nonstiff')
    kepler = [0.5; 0; 0; sqrt(3)];
    problems = {'decay', (@(s, u) -u), [0, 5], 1, exp(-5)
      'oscillator', (@(s, u) [u(2); -u(1)]), [0, 20], [1; 0], [cos(20); -sin(20)]
      'van der Pol', (@(s, u) [u(2); (1 - u(1) ^ 2) * u(2) - u(1)]), [0, 20], [2; 0], [2.00814976217495; -0.0425088752732]
      'Kepler', (@(s, u) [u(3:4); -u(1:2) / norm(u(1:2)) ^ 3]), [0, 2 * pi], kepler, kepler};
  else
    robertson = @(s, u) [-0.04, 1e4, 0; 0.04, -1e4, -3e7; 0, 0, 3e7] * [u(1); u(2) * u(3); u(2) ^ 2];
    problems = {'Prothero-Robinson', (@(s, u) -1000 * (u - cos(s)) - sin(s)), [0, 2], 0, cos(2)
      'linear', (@(s, u) [998, 1998; -999, -1999] * u), [0, 2], [1; 0], [2; -1] * exp(-2)
      'Robertson', robertson, [0, 40], [1; 0; 0], [0.7158270687; 9.185534765e-6; 0.2841637457]
      'van der Pol', (@(s, u) [u(2); 1000 * (1 - u(1) ^ 2) * u(2) - u(1)]), [0, 2000], [2; 0], [1.706167732; -8.928097e-4]};
  end
end
