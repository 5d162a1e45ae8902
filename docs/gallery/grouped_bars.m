% Grouped bars with error bars
yield = [4.1 5.3 6.0; 3.2 4.9 5.1; 5.0 5.6 7.2];
spread = [0.3 0.4 0.3; 0.2 0.5 0.4; 0.4 0.3 0.5];
b = bar({'Wheat', 'Barley', 'Maize'}, yield);
hold on
for k = 1:3
  errorbar(b(k).XEndPoints, yield(:, k), spread(:, k), 'k', 'LineStyle', 'none');
end
ylabel('Yield (t/ha)');
legend(b, {'Dry', 'Normal', 'Irrigated'}, 'Location', 'northwest');
