function values = compat_shifted(values, share, scene, j)
  % Values moved along axis j by a share of its length.
  ends = scene.limits(j, :);
  if scene.log(j)
    values = values .* (ends(2) / ends(1)) .^ share;
  else
    values = values + share * (ends(2) - ends(1));
  end
end
