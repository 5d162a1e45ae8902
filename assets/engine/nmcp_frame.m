function left = nmcp_frame(idle)
  % Saves the current figure if the server has asked for a frame. idle is how long
  % the code was about to wait anyway, and left is what remains of that.
  left = idle;
  base = getenv('NELSON_MCP_FRAME');
  if ~isfile([base, '.wanted'])
    return
  end
  fig = get(groot(), 'CurrentFigure');
  if isempty(fig) || isempty(nmcp_children(fig))
    return
  end
  began = time();
  if nmcp_octave()
    unlink([base, '.wanted']);
  else
    rmfile([base, '.wanted']);
  end
  try
    nmcp_frame_picture(fig, base);
  catch
    % The frame is dropped. The capture at the end of the call says what is wrong.
  end
  took = time() - began;
  left = max(0, idle - took);
  file = fopen([base, '.cost'], 'w');
  if file >= 0
    fprintf(file, '%f\n', max(0, took - idle));
    fclose(file);
  end
end

function nmcp_frame_picture(fig, base)
  % Leaves the compressing to the server, since the code waits for whatever is done here.
  if isnumeric(fig)
    nmcp_save(fig, base, 'png');
    return
  end
  saved = nmcp_begin_paint(fig, exist('compat_begin_paint') > 0);
  try
    nmcp_picture(fig, base);
  catch
    % The figure is put back all the same.
  end
  if ~isempty(saved.layer)
    saved.later = {'on'}; % its limits now lag its data, and Nelson is slow to paint far beyond them
  end
  nmcp_end_paint(fig, saved);
end
