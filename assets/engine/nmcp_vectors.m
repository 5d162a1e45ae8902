function nmcp_vectors(mark, number, base)
  % Saves a figure as SVG and PDF, and sends only what goes wrong.
  figures = get(groot(), 'Children');
  for k = 1:numel(figures)
    if get(figures(k), 'Number') == number
      try
        nmcp_save(figures(k), base, 'svg');
        nmcp_save(figures(k), base, 'pdf');
      catch failure
        nmcp_emit(mark, {failure.message});
      end
    end
  end
end
