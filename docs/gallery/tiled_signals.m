% Tiles with a shared title and legend
rng(1);
t = (0:999) / 1000;
clean = sin(2 * pi * 5 * t) + 0.5 * sin(2 * pi * 40 * t);
noisy = clean + 0.4 * randn(size(t));
tiles = tiledlayout(2, 2, 'TileSpacing', 'compact', 'Padding', 'compact');
nexttile([1 2]);
plot(t, noisy, t, clean);
xlabel('Time (s)'); ylabel('u (V)');
key = legend('Measured', 'True', 'Orientation', 'horizontal');
key.Layout.Tile = 'south';
nexttile();
power = abs(fft([noisy; clean]')) .^ 2 / 1000;
plot(0:60, power(1:61, :));
xlabel('Frequency (Hz)'); ylabel('Power (V^2)');
nexttile();
plot(noisy(1:end - 6), noisy(7:end), '.', clean(1:end - 6), clean(7:end));
xlabel('u_k'); ylabel('u_{k+6}');
title(tiles, 'Two tones in noise');
