% Boxes and the samples behind them
rng(4);
dose = categorical(repmat({'Low'; 'Medium'; 'High'}, 40, 1), {'Low', 'Medium', 'High'});
effect = repmat([2; 3.5; 6], 40, 1) + randn(120, 1);
boxchart(dose, effect, 'MarkerStyle', 'none');
hold on
swarmchart(dose, effect, 12, 'filled', 'XJitterWidth', 0.4);
xlabel('Dose');
ylabel('Effect');
