% Nelson only
% A legend shows each series in the colour that the colour map gives it.
charts = {'h = pie([1 2 3]); h = h(1:2:end);', 'h = pie3([1 2 3]); h = h(1:4:end);', 'h = bar3(magic(3));', ...
  'h = bar(magic(3), ''FaceColor'', ''flat'');'};
for j = 1:numel(charts)
  clf();
  eval(charts{j});
  colormap(eye(3));
  colors = zeros(3);
  for k = 1:3
    key = compat_legend_key(h(k));
    colors(k, :) = key.FaceColor;
  end
  expect({j, colors}, {j, eye(3)});
end
h = scatter(1:2, 1:2, 20, [9 9], 'filled');
clim([0 10]);
key = compat_legend_key(h);
expect(key.MarkerFaceColor, [0 0 1]);

expect(get(fplot(@(x) 1 + 2 * x - (x - 1) .^ 12 ./ (1 + x) - (x + 2)), 'DisplayName'), '1+2*x-(x-1)^{12}/(1+x)-(x+2)');
expect(get(fplot(@(x) 3 * exp(-x / 2) + x .^ (1 / 3)), 'DisplayName'), '3*exp(-x/2)+x^{1/3}');

bubblechart(1:2, 1:2, [10 30]);
h = bubblelegend('Size');
compat_finish(gcf());
expect(compat_each(get(get(h, 'Children', 'native'), 'Children', 'native'), 'Type'), ...
  {'patch'; 'patch'; 'text'; 'text'; 'text'; 'text'});
texts = get(get(h, 'Children', 'native'), 'Children', 'native');
expect(compat_each(texts(3:end), 'String'), {'30'; '20'; '10'; 'Size'});
refuses(@() bubblelegend('NumBubbles', 5), '2 or 3');
close('all');
