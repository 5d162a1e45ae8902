% Nelson only
V = zeros(5, 6, 7);
V(3, 3, 4) = 27;
W = smooth3(V);
expect(size(W), [5 6 7]);
expect([W(2, 2, 3), W(4, 4, 5), W(3, 5, 4)], [1 1 0], 1e-12);
W = smooth3(V, 'box', [1 3 1]);
expect([W(3, 2, 4), W(2, 3, 4)], [9 0], 1e-12);
expect(smooth3(ones(2, 2, 2), 'gaussian', 5), ones(2, 2, 2), 1e-12);
refuses(@() smooth3(V, 'box', 2), 'odd');

shape = isosurface(V, 99);
expect(size(shape.vertices), [0 3]);

[X, Y, Z] = meshgrid(0:3);
h = contourslice(X, Y, Z, Y + Z, 1.5, [], [], [2.5 2.5]);
points = get(h, 'Vertices');
points = points(~isnan(points(:, 1)), :);
expect([min(points * [1 0; 0 1; 0 1]); max(points * [1 0; 0 1; 0 1])], [1.5 2.5; 1.5 2.5], 1e-12);
close('all');
