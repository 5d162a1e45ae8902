x = [0, 0.7, 1, 2.5, 3, 4.2];
y = sin(2 * x);
q = [-0.5, 0, 0.3, 1, 2.6, 4.2, 5];
for method = {'linear', 'nearest', 'previous', 'next', 'pchip', 'spline'}
  agree(['interp1 ', method{1}], {interp1(x, y, q(2:6), method{1}), interp1(x', [y', x'], q', method{1}, -1)});
end
% Octave marks the outside with its own NA.
agree('interp1 outside', {isnan(interp1(x, y, q)), interp1(fliplr(x), y, q(2:6)'), ...
  interp1(x, y, q, 'linear', 'extrap'), interp1(y, [1.5, 2; 3, 4.5])});
agree('spline', {spline(x, y, q), spline(x, [1, y, -1], q), spline(x, [y; x .^ 2], q), spline(1:3, [1, 4, 2], q)});
agree('pchip', {pchip(x, y, q), pchip(x, [0, 0, 1, 1, 5, 5], q'), pchip(x, [y; x .^ 2], q)});
[breaks, coefs, pieces, order] = unmkpp(pchip(x, y));
agree('pieces', {breaks, coefs, pieces, order, ppval(mkpp([0, 1, 3], [1, 0; 2, 1]), [q; q])});
[X, Y] = meshgrid(0:4, 1:2:7);
V = sin(X) .* Y;
for method = {'linear', 'nearest', 'spline'}
  agree(['interp2 ', method{1}], interp2(X, Y, V, [0.2, 3.7, 4], [1.4; 6.1], method{1}));
end
agree('interp2 forms', {interp2(V, 1), isnan(interp2(X, Y, V, [1.5, 9], [2, 2])), interp2(V, 9, 9, 'linear', 0)});
agree('interp3', interp3(reshape(sin(1:24), 2, 3, 4), [1.5, 2.2], [1.1, 2], [3.3, 1]));
agree('interpft', {real(interpft(y, 9)), interpft(y(1:5)', 8)});
[p, S, mu] = polyfit(x, y, 3);
fit = polyval(p, q, S, mu);
agree('polyfit', {polyfit(x, y, 2), p, S.normr, S.df, mu(:), fit});
