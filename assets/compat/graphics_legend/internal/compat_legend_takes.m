function takes = compat_legend_takes(name, typed, value)
  % Whether the word typed, which spells or begins the property name, and the text after it are an option of legend.
  switch name
    case 'Location'
      takes = strcmpi(typed, name) || ~isempty(compat_legend_location(value));
    case 'Orientation'
      takes = ~isempty(compat_property_name(value, {'vertical', 'horizontal'}));
    case {'Box', 'Visible', 'AutoUpdate'}
      takes = any(strcmpi(value, {'on', 'off'}));
    case 'Direction'
      takes = any(strcmpi(value, {'normal', 'reverse'}));
    case 'Units'
      takes = ~isempty(compat_property_name(value, {'normalized', 'pixels', 'points', 'inches', 'centimeters'}));
    case {'Color', 'EdgeColor', 'TextColor'}
      takes = strncmp(value, '#', 1) || any(strcmpi(value, {'none', 'r', 'g', 'b', 'c', 'm', 'y', 'k', 'w', 'red', ...
        'green', 'blue', 'cyan', 'magenta', 'yellow', 'black', 'white'}));
    case 'Interpreter'
      takes = strcmpi(typed, name) || any(strcmpi(value, {'tex', 'latex', 'none'}));
    otherwise
      takes = strncmp(name, 'Font', 4) && numel(typed) > 4;
  end
end
