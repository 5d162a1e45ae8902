function compat_finish_field(h)
  % Draw the surfaces, patches, contours and images of an axes. The first of them does it for all.
  % Nelson has no depth buffer, so in a 3-D view their faces are sorted together, and painted from the back.
  parent = get(h, 'Parent', 'native');
  objects = get(parent, 'Children', 'native');
  fields = [];
  states = {};
  lights = {};
  for k = 1:numel(objects)
    state = compat_state(objects(k));
    if isfield(state, 'finish') && strcmp(state.finish, 'compat_finish_field')
      if isempty(fields) && ~(objects(k) == h)
        return
      end
      fields(end + 1) = k;
      states{end + 1} = state;
    elseif isfield(state, 'kind') && strcmp(state.kind, 'light') && strcmp(get(objects(k), 'Visible', 'native'), 'on')
      lights{end + 1} = state.properties;
    end
  end
  ax = compat_field_axes(parent);
  scene = compat_scene(ax);
  scene.scale = compat_color_scale(ax);
  scene.lights = lights;
  shown = false(size(fields));
  solid = shown;
  for k = 1:numel(fields)
    shown(k) = strcmp(get(objects(fields(k)), 'Visible', 'native'), 'on');
    solid(k) = shown(k) && ~scene.flat && (~endsWith(states{k}.kind, 'contour') ...
      || strcmp(states{k}.properties.Fill, 'on'));
  end
  scene.members = [];
  if nnz(solid) > 1
    scene.members = find(solid);
  end
  drawn = compat_fingerprint(scene);
  stale = false(size(fields));
  for k = find(shown)
    parts = get(objects(fields(k)), 'Children', 'native');
    stale(k) = numel(parts) < 2;
    if ~stale(k)
      state = compat_state(parts(2));
      stale(k) = ~isfield(state, 'drawn') || ~isequal(state.drawn, drawn);
    end
  end
  stale(scene.members) = any(stale(scene.members));
  shared = {};
  for k = find(stale)
    field = objects(fields(k));
    parts = get(field, 'Children', 'native');
    delete(parts(2:end));
    % What lies in a group within a group does not count for Nelson's limits, which mapped coordinates would spoil.
    canvas = __hggroup__('native', 'Parent', field);
    compat_state(canvas, struct('decoration', true, 'drawn', drawn));
    switch states{k}.kind
      case {'surface', 'functionsurface'}
        layers = compat_surface_layers(field, states{k}, scene);
      case {'contour', 'functioncontour'}
        layers = compat_contour_layers(field, states{k}, scene);
      case 'patch'
        layers = compat_patch_layers(field, states{k}, scene);
      otherwise
        layers = compat_image_layers(field, states{k}, scene);
    end
    if ~any(scene.members == k)
      compat_paint(canvas, layers, scene);
    else
      shared = [shared, layers];
      if k == scene.members(1)
        common = canvas;
      end
    end
  end
  if ~isempty(shared)
    compat_paint(common, shared, scene);
  end
end
