% Labelled contours with a colour bar
[X, Y] = meshgrid(linspace(-2, 2, 80));
T = 20 + 60 * X .* exp(-X .^ 2 - Y .^ 2);
[C, h] = contourf(X, Y, T, -10:5:45);
clabel(C, h);
colormap('turbo');
c = colorbar();
c.Label.String = 'Temperature (°C)';
xlabel('x (m)');
ylabel('y (m)');
title('A source and a sink');
