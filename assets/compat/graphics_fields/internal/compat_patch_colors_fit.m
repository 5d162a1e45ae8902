function fit = compat_patch_colors_fit(p)
  % Whether a patch has colour data for all, for each face or for each vertex, or none.
  fit = isempty(p.FaceVertexCData) || (any(size(p.FaceVertexCData, 2) == [1 3]) ...
    && any(size(p.FaceVertexCData, 1) == [1, size(p.Faces, 1), size(p.Vertices, 1)]));
end
