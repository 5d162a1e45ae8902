% Nelson only
Z = peaks(9);
h = surf(Z, 'edgecolor', 'none', 'FaceAlpha', '0.5');
expect({get(h, 'Type'), get(h, 'CData'), get(h, 'EdgeColor'), get(h, 'FaceAlpha')}, {'surface', Z, 'none', 0.5});
set(h, 'ZData', 2 * Z);
expect(get(h, 'CData'), 2 * Z);
expect(get(gca(), 'View'), [-37.5 30]);
shading('interp');
expect(get(h, 'FaceColor'), 'interp');
refuses(@() surf(1:3, 1:4, ones(3, 4)), 'Data dimensions must agree');
refuses(@() surf(1:3, 1:3, 1:3), 'must be a matrix');
refuses(@() surf(1i * ones(3)), 'complex');
refuses(@() surf(ones(3), ones(4)), 'colours');
h = meshc(Z);
expect({get(h(1), 'EdgeColor'), get(h(2), 'Type')}, {'flat', 'contour'});

[C, h] = contour(peaks(49));
expect(get(h, 'LevelList'), -6:2:8);
expect(C, contourc(peaks(49)));
set(h, 'LevelStep', 5);
expect(get(h, 'LevelList'), [-5 0 5]);
[~, h] = contourf([0 1; 3 4], 3);
expect(get(h, 'LevelList'), 0:3);
expect(clim(), [0 3]);
C = contourc([0 10], [0 2], [0 4; 0 4], [1 1]);
expect({C(:, 1), C(1, 2:3), sort(C(2, 2:3))}, {[1; 2], [2.5 2.5], [0 2]});
refuses(@() contour(1:4), '2-by-2');

h = fill([0 2; 1 3; 1 3], [0; 0; 1], [4 6]);
expect({numel(h), get(h(2), 'XData'), get(h(2), 'CData'), clim()}, {2, [2; 3; 3], 6, [4 6]});
h = patch('Faces', [1 2 3 4; 2 5 3 NaN], 'Vertices', [0 0; 1 0; 1 1; 0 1; 2 0]);
expect(get(h, 'XData'), [0 1; 1 2; 1 1; 0 1]);
refuses(@() patch(1:3, 1:4, 'r'), 'same length');
refuses(@() patch('Faces', [1 2 4], 'Vertices', eye(3)), 'rows of Vertices');

h = imagesc([0 10], [1 2], [1 2 3; 4 5 6]);
expect({xlim(), ylim(), get(gca(), 'YDir')}, {[-2.5 12.5], [0.5 2.5], 'reverse'});

% A matrix product in the function must not be taken across the grid.
h = fsurf(@(x, y) x * y, [0 1 0 2], 'MeshDensity', 3);
expect(get(h, 'ZData'), [0; 1; 2] * [0 0.5 1]);
set(h, 'XRange', [0 2]);
expect(get(h, 'ZData'), [0; 1; 2] * [0 1 2]);
expect(get(ezsurf('u^2 - v', [0 2], 3), 'ZData'), [0 1 4; -1 0 3; -2 -1 2]);

[X, Y, W] = meshgrid(-2:0.25:2);
s = isosurface(X, Y, W, X .^ 2 + Y .^ 2 + W .^ 2, 2.3);
expect(sqrt(sum(s.vertices .^ 2, 2)), repmat(sqrt(2.3), size(s.vertices, 1), 1), 0.02);
% The volume that the faces enclose is right only if they close, and are all wound one way.
[a, b, c] = deal(s.vertices(s.faces(:, 1), :), s.vertices(s.faces(:, 2), :), s.vertices(s.faces(:, 3), :));
expect(abs(sum(sum(a .* cross(b, c, 2)))) / 6 / (4 / 3 * pi * 2.3 ^ 1.5), 1, 0.03);
expect(isonormals(X, Y, W, X .^ 2 + Y .^ 2 + W .^ 2, [1 0 0.5]), [-2 0 -1], 1e-12);
expect(get(slice(X, Y, W, X + Y, [], [], 0.1), 'CData'), X(:, :, 1) + Y(:, :, 1), 1e-12);
[X, Y] = meshgrid(-2:0.5:2);
paths = stream2(X, Y, -Y, X, [1 9], [0 0], [0.1 100]);
expect({sqrt(sum(paths{1} .^ 2, 2)), size(paths{2}, 1)}, {ones(100, 1), 0}, 1e-3);

h = heatmap({'a', 'b'}, [10 20 30], [1 2; 3 4; 5 NaN], 'Title', 'T');
expect({get(h, 'Type'), get(h, 'YData'), get(h, 'ColorLimits')}, {'heatmap', {'10'; '20'; '30'}, [1 5]});
set(h, 'XDisplayData', {'b', 'a'});
expect(get(h, 'ColorDisplayData'), [2 1; 4 3; NaN 5]);
h = heatmap(table({'p'; 'q'; 'p'}, [1; 2; 1], [2; 5; 4], 'VariableNames', {'g', 'n', 'v'}), 'g', 'n', 'ColorVariable', 'v');
expect({get(h, 'ColorData'), get(h, 'Title')}, {[3 NaN; NaN 5], 'Mean of v'});
refuses(@() heatmap({'a'}, {'b'}, eye(2)), 'values');
close('all');
