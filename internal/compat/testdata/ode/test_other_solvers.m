% Boundary value problems, against their exact solutions
x = linspace(1, 2, 7);
sol = bvp4c(@(s, u) [u(2); 6 * u(1) / s ^ 2], @(a, b) [a(1) - 1; b(1) - 1], bvpinit([1, 1.5, 2], [1, 0]), ...
  bvpset('RelTol', 1e-6));
expect(deval(sol, x, 1), (3 * x .^ 3 + 28 ./ x .^ 2) / 31, 1e-6);
sol = bvp4c(@(s, u, p) [u(2); -p * u(1)], @(a, b, p) [a(1); b(1); a(2) - 1], ...
  bvpinit(linspace(0, 1, 6), @(s) [s * (1 - s); 1 - 2 * s], 8));
expect(sol.parameters, pi ^ 2, 1e-3);
sol = bvp4c(@(s, u) [u(2); 1e4 * u(1)], @(a, b) [a(1) - 1; b(1)], bvpinit(0:0.25:1, [0, 0]));
expect(deval(sol, [0.01, 0.5], 1), [exp(-1), 0], 1e-3);
sol = bvp4c(@(s, u) [u(2); -u(1) ^ 5], @(a, b) [a(2); b(1) - sqrt(3) / 2], bvpinit(0:0.25:1, [0.9, 0]), ...
  bvpset('SingularTerm', [0, 0; 0, -2]));
expect(deval(sol, x - 1, 1), 1 ./ sqrt(1 + (x - 1) .^ 2 / 3), 1e-3);
refuses(@() bvp4c(@(s, u) [u(2); 0], @(a, b) [a(2); b(2) - 1], bvpinit(0:1, [0, 0])), 'unable to solve');

% y' = -y(t - 1) is a polynomial on each unit of time.
sol = dde23(@(s, u, late) -late, 1, 1, [0, 4], ddeset('RelTol', 1e-6, 'AbsTol', 1e-8));
expect(deval(sol, [1, 2, 3, 4]), [0, -1 / 2, -1 / 6, 5 / 24], 1e-5);
sol = dde23(@(s, u, late) -late, 1, dde23(@(s, u, late) -late, 1, 1, [0, 1.5]), [1.5, 3]);
expect(deval(sol, [1, 2, 3]), [0, -1 / 2, -1 / 6], 1e-5);
sol = dde23(@(s, u, late) -late, pi / 2, @sin, [0, 6], ddeset('RelTol', 1e-5));
expect(sol.y, sin(sol.x), 1e-4);
sol = dde23(@(s, u, late) late, 1, 0, [0, 3], ddeset('InitialY', 1, 'Events', @(s, u, late) deal(u - 1.5, 1, 0)));
expect([sol.xe, sol.x(end), deval(sol, 0.9)], [1.5, 1.5, 1], 1e-9);

% Heat in a slab, a cylinder and a sphere, with fixed ends and with a flux
x = linspace(0, 1, 21);
t = [0, 0.05, 0.1];
heat = @(a, s, v, dv) deal(1, dv, 0);
shapes = {(@(a) cos(pi * a / 2)), (@(a) besselj(0, 2.404825557695773 * a)), (@(a) sinc(a))};
rates = [pi / 2, 2.404825557695773, pi] .^ 2;
for m = 0:2
  shape = shapes{m + 1};
  u = pdepe(m, heat, shape, @(a, l, b, r, s) deal(0, 1, r, 0), x, t);
  expect(u, exp(-rates(m + 1) * t') * shape(x), 4e-3);
  u = pdepe(m, heat, @(a) a ^ 2, @(a, l, b, r, s) deal(-2, 1, -4, 1), x + 1, t);
  expect(u, 2 * (m + 1) * t' + (x + 1) .^ 2, 2e-3);
end
u = pdepe(0, @(a, s, v, dv) deal([1; 0], dv, [0; pi ^ 2 * v(1)]), @(a) [sin(pi * a); 0], ...
  @(a, l, b, r, s) deal(l, [0; 0], r, [0; 0]), x, t);
expect(u(3, :, 2), exp(-pi ^ 2 * 0.1) * sin(pi * x), 5e-3);
