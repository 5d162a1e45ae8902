% Nelson only
F = griddedInterpolant([1 2 4], [10 20 0]);
expect({F([0 1.5; 3 NaN]), F({[1 2]}), F.Method}, {[0 15; 10 NaN], [10; 20], 'linear'});
F.Values = [1 2 4];
F.ExtrapolationMethod = 'none';
expect(F([3 5]), [3 NaN]);
F = griddedInterpolant(0:3, (0:3) .^ 3, 'spline');
expect(F([1.5 4]), [3.375 64]);
[X, Y] = ndgrid(1:3, [0 10]);
F = griddedInterpolant(X, Y, 2 * X + Y);
expect({F([1.5 5], [5 -1]), F([1 0; 2 5]), F({[1 2], [0 1 2]})}, {[8 9], [2; 9], [2 3 4; 4 5 6]});
F = griddedInterpolant({1:3, [0 10]}, 2 * X + Y, 'linear', 'nearest');
expect(F([1.5 9], [4 4]), [7 6]);
refuses(@() griddedInterpolant(X', Y', X'), 'ndgrid');
refuses(@() griddedInterpolant([2 1], [1 2]), 'must rise');

points = [0 0; 1 0; 1 1; 0 1];
F = scatteredInterpolant(points, points * [1; 2], 'linear', 'nearest');
expect(F([0.25 3], [0.5 0.9]), [1.25 3]);
F = scatteredInterpolant(points(:, 1), points(:, 2), (1:4)', 'nearest', 'none');
expect(F([0.9 0.2; 3 3]), [2; NaN]);
refuses(@() scatteredInterpolant(rand(5, 3), rand(5, 1)), 'Three dimensions');
