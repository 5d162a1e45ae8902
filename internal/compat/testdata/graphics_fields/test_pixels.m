% Nelson only
% Each case draws in figure 1, and names the colours at places that are fractions of the plot box.
red = [1 0 0];
green = [0 1 0];
blue = [0 0 1];
white = [1 1 1];
plane = 'surf(ones(2), ''FaceColor'', red); hold(''on''); zlim([0 2]); ';
dot = {'MarkerSize', 40, 'MarkerFaceColor', blue};
cases = {
  'contourf([0 1 2; 0 1 2], [0.5 1 1.5]); colormap([red; green; blue]);', ...
    [0.1 0.5; 0.4 0.5; 0.6 0.5; 0.9 0.5], [white; red; green; blue]
  'fill([10 100 100 10], [0 0 1 1], red); set(gca(), ''XScale'', ''log'', ''XLim'', [1 1000]);', ...
    [0.2 0.5; 0.5 0.5; 0.8 0.5], [white; red; white]
  'fill([0 1 1 0], [0 0 1 1], red); set(gca(), ''XDir'', ''reverse'', ''XLim'', [0 2]);', [0.3 0.5; 0.7 0.5], [white; red]
  'imshow(cat(3, [1 0; 0 1], [0 1; 0 1], [0 0; 1 1]));', [0.4 0.7; 0.6 0.7; 0.4 0.3], [red; green; blue]
  'imagesc(kron([1 2; 3 3], ones(50))); colormap([red; green; blue]); axis(''xy''); xlim([40.5 60.5]);', ...
    [0.48 0.48; 0.52 0.48; 0.5 0.52], [red; green; blue]
  'imagesc([1 NaN 3], ''AlphaData'', [1 0 1]); colormap([red; blue]);', [0.2 0.5; 0.5 0.5; 0.8 0.5], [red; white; blue]
  'pcolor([1 NaN 2 9; 9 9 9 9]); clim([1 2]); colormap([red; blue]);', [0.2 0.5; 0.5 0.5; 0.8 0.5], [red; white; blue]
  'surf([0 0 0 NaN; 0 0 0 0], ''FaceColor'', green); view(2);', [0.2 0.45; 0.8 0.45], [green; white]
  ['surf(ones(2), ''FaceColor'', red); hold(''on''); surf(0.9 * ones(2), ''FaceColor'', blue); ', ...
    'zlim([0 2]);'], [0.5 0.5], red
  'patch([0 1 1 0], [0 0 1 1], [1 3 3 1]); colormap([red; green; blue]);', [0.2 0.5; 0.5 0.5; 0.8 0.5], [red; green; blue]
  'patch([0 1 1 0], [0 0 1 1], red); patch([0 1 1 0], [0 0 1 1], blue, ''FaceColor'', ''none'');', [0.5 0.5], red
  [plane, 'plot3(1.5, 1.5, 0.9, ''o'', dot{:});'], [0.5 0.5], red
  [plane, 'plot3(1.5, 1.5, 1.1, ''o'', dot{:});'], [0.5 0.5], blue
  ['scatter3(1.5, 1.5, 1.1, 4000, blue, ''filled''); hold(''on''); ', plane], [0.5 0.5], blue
  [plane, 'plot3([1.5 1.5], [1.5 1.5], [0 2], ''b'', ''LineWidth'', 6);'], [0.5 0.58; 0.5 0.42], [blue; red]
  [plane, 'contourf([0 0; 1 1], [-1 2], ''FaceColor'', blue);'], [0.5 0.4; 0.5 0.15], [red; blue]
  };
file = [tempname(), '.png'];
figure(1);
for k = 1:size(cases, 1)
  clf();
  eval(cases{k, 1});
  children = get(gca(), 'Children');
  saveas(gcf(), file);
  expect(isequal(get(gca(), 'Children'), children), true);
  pixels = double(imread(file)) / 255;
  box = get(gca(), 'Position');
  places = cases{k, 2};
  got = zeros(size(places, 1), 3);
  for j = 1:size(places, 1)
    place = box(1:2) + places(j, :) .* box(3:4);
    got(j, :) = reshape(pixels(round((1 - place(2)) * size(pixels, 1)), round(place(1) * size(pixels, 2)), 1:3), 1, 3);
  end
  expect({k, got}, {k, cases{k, 3}}, 0.02);
end
delete(file);
close('all');
