% Two histograms and a limit
rng(1);
histogram(50 + 6 * randn(2000, 1), 'BinWidth', 2, 'Normalization', 'pdf');
hold on
histogram(62 + 9 * randn(2000, 1), 'BinWidth', 2, 'Normalization', 'pdf');
xline(75, '--', 'Limit', 'LineWidth', 1.5);
xlabel('Response time (ms)');
ylabel('Density');
legend('Before', 'After', 'Location', 'northwest');
