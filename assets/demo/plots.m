plot(sin(0:0.1:10))
%%
[x, y] = meshgrid(-8:0.4:8);
r = sqrt(x .^ 2 + y .^ 2) + eps;
surf(x, y, sin(r) ./ r);
title('A ripple');
xlabel('x');
ylabel('y');
%%
[x, y] = meshgrid(linspace(-3, 3, 240));
left = sqrt((x + 1) .^ 2 + y .^ 2);
right = sqrt((x - 1) .^ 2 + y .^ 2);
imagesc([-3 3], [-3 3], sin(8 * left) + sin(8 * right));
colorbar();
title('Two sources interfering');
%%
t = (0:511) / 512;
signal = sin(2 * pi * 12 * t) + 0.5 * sin(2 * pi * 31 * t);
frequencies = 1:40;
amplitudes = abs(exp(-2i * pi * frequencies' * t) * signal') / 256;
subplot(2, 1, 1);
plot(t, signal);
title('Two tones and their spectrum');
xlabel('Time (s)');
subplot(2, 1, 2);
bar(frequencies, amplitudes);
xlabel('Frequency (Hz)');
%%
t = linspace(0, 20, 400);
hold on
for damping = [0.1 0.3 0.7]
  w = sqrt(1 - damping ^ 2);
  plot(t, 1 - exp(-damping * t) .* sin(w * t + acos(damping)) / w, 'LineWidth', 1.5);
end
grid on
title('Step response of a damped oscillator');
xlabel('Time (s)');
ylabel('Displacement');
legend('\zeta = 0.1', '\zeta = 0.3', '\zeta = 0.7');
