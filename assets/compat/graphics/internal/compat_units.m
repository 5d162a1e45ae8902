function units = compat_units(value)
  % Check the value of the Units of a figure or an axes, which may be shortened.
  known = {'pixels', 'normalized', 'inches', 'centimeters', 'points', 'characters'};
  units = compat_word('Units', compat_property_value('Units', value), known);
end
