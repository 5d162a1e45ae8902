function saved = nmcp_begin_paint(fig, layer)
  % Brings a figure of Nelson's up to date, and holds its painting back until nmcp_end_paint. A figure that the
  % compatibility layer fails to complete is painted as it stands.
  saved = struct('later', {nmcp_get(fig, 'DrawLater')}, 'layer', []);
  nmcp_set(fig, 'DrawLater', 'on');
  refresh(fig);
  if layer
    try
      saved.layer = compat_begin_paint(fig);
    catch failure
      nmcp_record('notice', ['A figure could not be completed, so parts of it may be missing or out of place: ', ...
        strrep(failure.message, char(10), ' ')]);
    end
  end
end
