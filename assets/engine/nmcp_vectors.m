function nmcp_vectors(mark, number, base)
  % Saves a figure as SVG and PDF, and sends only what goes wrong.
  try
    fig = nmcp_figure(number);
    nmcp_save(fig, base, 'svg');
    nmcp_save(fig, base, 'pdf');
  catch failure
    nmcp_emit(mark, {failure.message});
  end
end
