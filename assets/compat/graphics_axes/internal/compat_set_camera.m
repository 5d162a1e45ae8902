function compat_set_camera(ax, name, value)
  % Set a property of the camera of an axes. Nelson is only ever given a View, which the layout relies on.
  if strcmp(name, 'Projection')
    value = compat_property_name(char(value), {'orthographic', 'perspective'});
    value = compat_word(name, value, {'orthographic', 'perspective'});
    skipped = strcmp(value, 'perspective');
  elseif endsWith(name, 'Mode')
    value = compat_word(name, value, {'auto', 'manual'});
    skipped = false;
  elseif ~isnumeric(value) || numel(value) ~= 3 - 2 * strcmp(name, 'CameraViewAngle') || ~all(isfinite(value))
    error('graphics:value', 'CameraViewAngle must be a number, and the other places of a camera [x y z].');
  else
    value = double(reshape(value, 1, []));
    skipped = ~strcmp(name, 'CameraPosition') && ~isequal(value, get(ax, name)) && ~isequal(value, [0 0 1]);
  end
  if strcmp(name, 'CameraPosition')
    compat_update_axes(ax);
    ends = compat_native(ax, {'XLim', 'YLim', 'ZLim'});
    units = diff(vertcat(ends{:})');
    if strcmp(get(ax, 'DataAspectRatioMode', 'native'), 'manual')
      units = get(ax, 'DataAspectRatio', 'native');
    end
    view(ax, (value - get(ax, 'CameraTarget')) ./ units);
  elseif skipped
    compat_notice(['Nelson draws the whole box of an axes, upright and with no perspective, so ', name, ' was skipped.']);
  end
  compat_shadow(ax, compat_state(ax), name, value, {});
end
