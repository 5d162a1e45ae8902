function N = compat_bin_scale(caller, N, normalization, total, areas)
  % Normalize the counts of a histogram of total values, whose bins have these widths or areas.
  switch compat_stat_choice(caller, 'Normalization', normalization, {'count', 'countdensity', 'cumcount', ...
      'probability', 'percentage', 'pdf', 'cdf'})
    case 'countdensity'
      N = N ./ areas;
    case 'cumcount'
      N = cumsum(cumsum(N, 1), 2);
    case 'probability'
      N = N / total;
    case 'percentage'
      N = 100 * N / total;
    case 'pdf'
      N = N ./ areas / total;
    case 'cdf'
      N = cumsum(cumsum(N, 1), 2) / total;
  end
end
