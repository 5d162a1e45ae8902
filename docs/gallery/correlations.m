% A heatmap of correlations
rng(1);
data = randn(200, 5) * [1 0.8 0 -0.5 0; 0 0.6 0.5 0 0; 0 0 1 0.4 0; 0 0 0 0.7 -0.6; 0 0 0 0 1];
names = {'Heat', 'Light', 'Wind', 'Rain', 'Dust'};
h = heatmap(names, names, corrcoef(data));
h.CellLabelFormat = '%.2f';
h.Title = 'Correlations';
