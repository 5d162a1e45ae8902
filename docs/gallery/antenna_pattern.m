% An antenna's pattern in polar axes
theta = linspace(0, 2 * pi, 721);
phase = pi * (cos(theta) - 1) / 2 + 1e-9;
gain = 20 * log10(abs(sin(4 * phase) ./ (8 * sin(phase / 2))));
polarplot(theta, max(gain, -30), 'LineWidth', 1.5);
rlim([-30 0]);
title('End-fire array of eight elements (dB)');
