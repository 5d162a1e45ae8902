function pixels = nmcp_pixels(fig)
  % Has Nelson paint a figure whose DrawLater is on, and returns its red, green and blue planes. saveas would paint it
  % on white whatever its colour, and spend most of its time compressing. Only Nelson's own grey becomes white here.
  colour = builtin('@graphics_object/get', fig, 'Color');
  plain = ischar(colour) || isequal(colour, [0.94 0.94 0.94]);
  if plain
    nmcp_set(fig, 'Color', [1 1 1]);
  end
  nmcp_thin(fig);
  if strncmp(getenv('QT_QPA_PLATFORM'), 'cocoa', 5)
    nmcp_force_paint(fig, plain);
  elseif numel(builtin('@graphics_object/get', groot(), 'Children')) == 1
    builtin('drawnow');
  else
    % drawnow would paint them all. Nelson sees to what is waiting every 20 ms.
    refresh(fig);
    nmcp_set(fig, 'DrawLater', 'off');
    sleep(0.022);
    nmcp_set(fig, 'DrawLater', 'on');
  end
  pixels = builtin('__getframe__', fig);
  nmcp_thin();
  if plain
    nmcp_set(fig, 'Color', colour);
  end
end

function nmcp_force_paint(fig, plain)
  % macOS does not paint a window that another covers. saveas alone paints it all the same, though on white.
  refresh(fig);
  nmcp_set(fig, 'DrawLater', 'off');
  builtin('saveas', fig, [getenv('NELSON_MCP_COMPAT_RECORD'), '.jpg']);
  nmcp_set(fig, 'DrawLater', 'on');
  if ~plain && ~isequal(builtin('@graphics_object/get', fig, 'Color'), [1 1 1])
    nmcp_record('notice', 'Nelson''s macOS app saves a figure on white, whatever its Color.');
  end
end
