function nmcp_saveas(fig, file, kind)
  % Saves a figure as plain Nelson would. The server's engine paints two pixels each way for one of Nelson's own,
  % and the compatibility layer has it paint only on demand.
  later = nmcp_get(fig, 'DrawLater');
  nmcp_set(fig, 'DrawLater', 'on');
  refresh(fig);
  try
    if any(strcmpi(kind, {'svg', 'pdf'}))
      nmcp_thin(fig);
      nmcp_set(fig, 'DrawLater', 'off');
      builtin('saveas', fig, file, kind);
    else
      nmcp_save_pixels(fig, file, lower(kind));
    end
    failure = [];
  catch caught
    failure = caught;
  end
  nmcp_set(fig, 'DrawLater', 'on');
  nmcp_thin();
  nmcp_set(fig, 'DrawLater', later{1});
  if ~isempty(failure)
    rethrow(failure);
  end
end

function nmcp_save_pixels(fig, file, kind)
  [folder, ~, extension] = fileparts(file);
  if ~any(strcmp(kind, {'png', 'jpg', 'gif', 'tif'}))
    error('Nelson:saveas:badFormat', ['Unsupported format:', kind]);
  elseif isempty(folder) || ~isfolder(folder)
    error('Nelson:saveas:filename', ['Parent directory does not exist: ', strrep(folder, '%', '%%')]);
  elseif isempty(extension)
    file = [file, '.', kind];
  end
  pixels = nmcp_pixels(fig);
  if builtin('@graphics_object/get', fig, 'DevicePixelRatio') == 2
    rows = 2:2:size(pixels, 1);
    columns = 2:2:size(pixels, 2);
    pixels = single(pixels(:, columns - 1, :)) + single(pixels(:, columns, :));
    pixels = uint8((pixels(rows - 1, :, :) + pixels(rows, :, :)) / 4);
  end
  imwrite(pixels, file, kind);
end
