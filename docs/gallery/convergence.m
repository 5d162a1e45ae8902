% Logarithmic axes with markers
h = logspace(-3, -0.5, 11);
forward = abs((exp(h) - 1) ./ h - 1);
central = abs(sinh(h) ./ h - 1);
loglog(h, forward, 'o-', h, central, 's-', 'LineWidth', 1.5, 'MarkerFaceColor', 'w');
grid on
xlabel('Step h');
ylabel('Error');
legend('Forward, O(h)', 'Central, O(h^2)', 'Location', 'southeast');
title('Finite differences of e^x');
