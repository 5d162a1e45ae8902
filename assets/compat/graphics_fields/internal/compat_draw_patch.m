function compat_draw_patch(h)
  % Take in the properties that were set on a patch, and bring its two descriptions into line with each other.
  state = compat_state(h);
  p = state.properties;
  changed = state.changed;
  if any(strcmp(changed, 'XData') | strcmp(changed, 'YData') | strcmp(changed, 'ZData')) || isempty(changed)
    [p, state.problem] = compat_patch_from_columns(p);
  elseif any(strcmp(changed, 'Vertices') | strcmp(changed, 'Faces')) || ~isfield(state, 'problem')
    [p, state.problem] = compat_patch_from_faces(p);
  end
  if any(strcmp(changed, 'CData'))
    p.FaceVertexCData = reshape(compat_field_values('C', p.CData), [], size(p.CData, 3));
    if size(p.FaceVertexCData, 1) == size(p.Faces, 2) && size(p.Faces, 1) ~= size(p.Faces, 2)
      p.FaceVertexCData = repmat(p.FaceVertexCData, size(p.Faces, 1), 1);
    end
  elseif any(strcmp(changed, 'FaceVertexCData'))
    if isrow(p.FaceVertexCData) && numel(p.FaceVertexCData) ~= 3
      p.FaceVertexCData = p.FaceVertexCData';
    end
    p.CData = reshape(p.FaceVertexCData, size(p.FaceVertexCData, 1), 1, size(p.FaceVertexCData, 2));
  end
  if isempty(state.problem) && ~compat_patch_colors_fit(p)
    state.problem = 'The colours of a patch must be one for all, one for each face, or one for each vertex.';
  end
  state.properties = p;
  state.key = compat_face_key(p);
  colors = [];
  if size(p.FaceVertexCData, 2) == 1 && strcmp(p.CDataMapping, 'scaled')
    colors = p.FaceVertexCData;
  elseif size(p.FaceVertexCData, 2) == 3 && strcmp(p.FaceColor, 'flat')
    state.key.FaceColor = compat_true_color(p.FaceVertexCData(1, :));
  end
  z = p.ZData;
  if isempty(z)
    z = 0;
  end
  compat_field_drawn(h, state, p.XData, p.YData, z, colors);
end
