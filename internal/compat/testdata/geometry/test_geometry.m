% A grid has four points on every circle, and rounding bends its sides once it is turned.
[x, y] = meshgrid(0:0.1:0.7, 0:0.1:0.5);
for turn = [0, 0.3, pi / 4, pi / 2]
  z = complex(x(:), y(:)) * exp(1i * turn);
  T = delaunay(real(z), imag(z));
  expect(polyarea(real(z(T)), imag(z(T)), 2), 0.005 * ones(70, 1));
  expect(griddata(real(z), imag(z), x(:) + 2 * y(:), real(z), imag(z)), x(:) + 2 * y(:));
end
expect(convhull([0, 1, 2, 2, 0, 1], [0, 0, 0, 2, 2, 1]), [1; 2; 3; 4; 5; 1]);
expect(convhull([0, 1, 2, 2, 0, 1; 0, 0, 0, 2, 2, 1]', 'Simplify', true), [1; 3; 4; 5; 1]);
expect(inpolygon([1, 2.5], [1, 2.5], [0, 5, 5, 0, NaN, 2, 2, 3, 3], [0, 0, 5, 5, NaN, 2, 3, 3, 2]), [true, false]);
expect(griddata(x, y, x - 3 * y, [0.23, 0.61, 2], [0.11, 0.48, 0], 'cubic'), [-0.1, -0.83, NaN]);
expect(griddata(x, y, x .^ 2 + x .* y, 0.33, 0.26, 'cubic'), 0.33 ^ 2 + 0.33 * 0.26, 4e-4);
% The cubic's slope does not jump at any edge.
s = linspace(0.05, 0.65, 601);
line = griddata(x, y, sin(5 * x + 3 * y), s, 0.1 + s / 2, 'cubic');
expect(max(abs(diff(line, 2))) / 1e-6 < 200, true);
expect(size(griddata(x, y, x, [0.1, 0.2, 0.3], [0.1; 0.2])), [2, 3]);
refuses(@() delaunay(1:4, 2:5), 'one line');
refuses(@() convhull(1:4, [1, 3, 2, 5], 1:4), 'Three dimensions');
refuses(@() griddata(x, y, x, 0, 0, 'spline'), 'spline');
