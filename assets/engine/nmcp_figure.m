function fig = nmcp_figure(number)
  % Finds an open figure. figure(number) would make it current, and resize it.
  figures = get(groot(), 'Children');
  for k = 1:numel(figures)
    if get(figures(k), 'Number') == number
      fig = figures(k);
      return
    end
  end
  error('the figure has been closed');
end
