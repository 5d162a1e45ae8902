function F = compat_full_faces(F)
  % Faces in which the NaN that pads a short face is replaced by its last vertex.
  F = double(F);
  for k = find(any(isnan(F(:, 2:end)), 1)) + 1
    short = isnan(F(:, k));
    F(short, k) = F(short, k - 1);
  end
end
