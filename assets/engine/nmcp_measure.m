function packed = nmcp_measure(fig, layer, handles, saved)
  % Packs a struct of what the compatibility layer knows of a finished figure: its size, and where its texts are.
  % saved is what nmcp_begin_paint gave, or [].
  measured = struct('canvas', []);
  if layer
    try
      lettered = {};
      if ~isempty(saved) && ~isempty(saved.layer)
        lettered = saved.layer.lettered;
      end
      [texts, canvas] = compat_text_boxes(fig, lettered);
      measured = struct('canvas', canvas, 'texts', {texts});
    catch failure
      nmcp_record('notice', ['A figure''s texts were not checked for overlaps: ', strrep(failure.message, char(10), ' ')]);
      measured.canvas = compat_canvas(fig);
    end
  end
  packed = nmcp_pack({measured}, handles);
end
