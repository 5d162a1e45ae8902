% Step responses, with TeX, a legend and annotations
t = linspace(0, 14, 400);
hold on
for zeta = [0.15 0.4 0.8]
  w = sqrt(1 - zeta ^ 2);
  y = 1 - exp(-zeta * t) .* sin(w * t + acos(zeta)) / w;
  plot(t, y, 'LineWidth', 1.5, 'DisplayName', sprintf('\\zeta = %.2f', zeta));
end
grid on
box on
xlabel('\omega_nt');
ylabel('x / x_{final}');
title('Step response of a damped oscillator', '$\ddot{x} + 2\zeta\omega_n\dot{x} + \omega_n^2x = \omega_n^2u$', 'Interpreter', 'latex');
title(legend('Location', 'best'), 'Damping');
annotation('textarrow', [0.46 0.335], [0.8 0.8], 'String', 'Overshoot, 62%');
