function nmcp_describe(mark, number, base)
  % Writes a figure's objects, and sends only what goes wrong.
  try
    nmcp_scene(nmcp_figure(number), base);
  catch failure
    nmcp_emit(mark, {failure.message});
  end
end
