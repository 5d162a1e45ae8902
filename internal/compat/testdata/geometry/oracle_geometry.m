x = mod((1:60)' * 0.7548776662, 1) + 0.01 * sin((1:60)' .^ 2);
y = mod((1:60)' .^ 2 * 0.5698402910, 1);
agree('delaunay', sortrows(sort(delaunay(x, y), 2)));
agree('one triangle', sort(delaunay([0, 1, 0], [0, 0, 1])));
[k, a] = convhull(x, y);
agree('convhull', {unique(k), a});
agree('polyarea', {polyarea(x(k), y(k)), polyarea([x, y], [y, x .^ 2]), polyarea([x'; y'], [y'; x' .^ 2], 2)});
[xq, yq] = meshgrid(-0.1:0.13:1.1, 0:0.17:1);
for method = {'linear', 'nearest', 'v4'}
  agree(['griddata ', method{1}], griddata(x, y, sin(3 * x) + y .^ 2, xq, yq, method{1}), 1e-8);
end
[xq, yq] = meshgrid(-1:0.5:5);
[in, on] = inpolygon(xq, yq, [0, 4, 4, 2, 0], [0, 0, 4, 1, 4]);
agree('inpolygon', {in, on});
