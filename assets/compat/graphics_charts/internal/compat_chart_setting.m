function values = compat_chart_setting(values, name, value, translucent)
  % Add a property to those given for a chart. If it can be translucent, the fourth number of a FaceColor says how much.
  if translucent && strcmp(name, 'FaceColor') && isnumeric(value) && numel(value) == 4
    values.FaceAlpha = value(4);
    value = value(1:3);
  end
  % GroupByColor holds groups, whatever its name suggests.
  if ~strcmp(name, 'GroupByColor')
    value = compat_property_value(name, value);
  end
  values.(name) = value;
end
