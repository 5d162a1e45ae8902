function rgb = compat_light_colors(rgb, normals, p, scene)
  % The colours of faces under the lights of a scene, by Phong's model. Both sides of a face are lit alike.
  count = size(normals, 1);
  rgb = repmat(rgb, count / size(rgb, 1), 1);
  unknown = isnan(rgb);
  sense = 1 - 2 * (normals * scene.toward' < 0);
  normals = normals .* repmat(sense ./ max(sqrt((normals .* normals) * ones(3, 1)), realmin()), 1, 3);
  diffuse = repmat(p.AmbientStrength, count, 3);
  shine = zeros(count, 3);
  for k = 1:numel(scene.lights)
    light = scene.lights{k};
    ray = reshape(light.Position, 1, 3);
    if strcmp(light.Style, 'local')
      ray = (ray - (scene.limits * [0.5; 0.5])') ./ scene.aspect;
    end
    ray = ray / max(sqrt(ray * ray'), realmin());
    facing = max(normals * ray', 0);
    mirrored = max(2 * facing .* (normals * scene.toward') - ray * scene.toward', 0) .* (facing > 0);
    diffuse = diffuse + p.DiffuseStrength * facing * light.Color;
    shine = shine + p.SpecularStrength * mirrored .^ p.SpecularExponent * light.Color;
  end
  rgb = min(rgb .* diffuse + shine .* (p.SpecularColorReflectance + (1 - p.SpecularColorReflectance) * rgb), 1);
  rgb(unknown) = NaN;
end
