expect(integral(@sin, pi, 0), -2, 1e-10);
expect([integral(@log, 0, 1), integral(@(s) s .^ -0.5, 0, 1), integral(@(s) (1 - s .^ 2) .^ -0.5, -1, 1)], [-1, 2, pi], 1e-6);
expect(integral(@(s) s .^ -0.8, 0, 1), 5, 2e-6);
expect([integral(@exp, -Inf, 0), integral(@(s) s .^ -2, Inf, 1), integral(@(s) exp(-s .^ 2), -Inf, Inf)], [1, -1, sqrt(pi)], 1e-7);
expect(integral(@(s) exp(-s .^ 2), -1000, 3000), sqrt(pi), 1e-6);
expect(integral(@(s) exp(-0.5 * (s - 100) .^ 2), -Inf, Inf), sqrt(2 * pi), 1e-6);
expect(integral(@(s) s .^ 5 .* exp(-s) .* sin(s), 0, Inf, 'RelTol', 1e-12, 'AbsTol', 0), -15, 1e-12);
expect([integral(@sin, 1, 1), integral(@sin, Inf, Inf), integral(@sin, -1, 1)], [0, 0, 0]);
expect(integral(@floor, 3, 0, 'Waypoints', [1, 2, 7]), -3);
expect(integral(@(s) (2 * s - 1) .^ -1, 0, 0, 'Waypoints', [1 + 1i, 1 - 1i]) + 1, 1 - pi * 1i, 1e-8);
expect(integral(@(s) [1, s; s ^ 2, exp(s)], 0, 1, 'ArrayValued', true), [1, 1 / 2; 1 / 3, exp(1) - 1], 1e-10);
expect(integral(@(s) exp(-s * [1, 2]), 0, Inf, 'ArrayValued', true), [1, 0.5], 1e-8);
expect(integral(@(s) 5, 0, 2, 'ArrayValued', true), 10);
expect(integral(@sin, single(0), 1), single(1 - cos(1)), 1e-6);
for divergent = {(@(s) s .^ -1), (@(s) (1 - s) .^ -2), (@(s) NaN * s)}
  lastwarn('');
  evalc('integral(divergent{1}, 0, 1);');
  expect(isempty(strfind(lastwarn(), 'not met')), false);
end
refuses(@() integral(@(s) 5, 0, 1), 'ArrayValued');
refuses(@() integral(@sin, [0, 1], 2), 'limit');
refuses(@() integral(@sin, 0, 1, 'Tol', 1), 'not supported');
[q, bound] = quadgk(@(s) exp(s) .* log(s), 0, 1);
expect(abs(q + 1.317902151454404) <= bound && bound < 2e-6, true);
expect([quad('cos', 0, 1), quadl(@(s, c) c * s, 0, 1, [], [], 4)], [sin(1), 2], 1e-6);

expect(integral2(@(u, v) (u + v) .^ -0.5 ./ (1 + u + v) .^ 2, 0, 1, 0, @(u) 1 - u), pi / 4 - 0.5, 1e-6);
expect(integral2(@(u, v) exp(-u .^ 2 - v .^ 2), -Inf, Inf, 0, Inf), pi / 2, 1e-6);
expect(integral2(@(u, v) double(u + v < 1.3), 0, 1, 0, 1, 'RelTol', 1e-3), 0.755, 2e-3);
expect(integral2(@(u, v) 1i * u + v, 0, 1, 0, 2), 2 + 1i, 1e-8);
expect(integral3(@(u, v, w) u .* v .* w, 0, 1, 0, @(u) 1 - u, 0, @(u, v) 1 - u - v), 1 / 720, 1e-9);
refuses(@() integral2(@(u, v) 1, 0, 1, 0, 1), 'size of its input');
