expect(makima(1:6, [0, 0, 0, 1, 1, 1], [2.5, 3.5, 4.5]), [0, 0.5, 1]);
expect(interp1(1:5, (1:5) .^ 2, 2.5, 'cubic'), 6.25);
expect(interp1(1:4, (1:4) .^ 3, 6, 'spline'), 216);
[X, Y] = meshgrid(1:5);
expect(interp2(X .^ 2 + X .* Y, 2.5, 1.5, 'cubic'), 10);
expect(interp1([1, 2], [1i, 3], [1.5, NaN]), [1.5 + 0.5i, NaN]);
refuses(@() interp1([1, 1, 2], 1:3, 1.5), 'interp1');
refuses(@() interp1(1:3, 1:3, 1.5, 'sinc'), 'sinc');
