function value = get(part, name)
  % Read a part of a property that MATLAB has as an object, such as the Annotation of a line.
  % Example:
  %   entry = get(get(plot(1:3), 'Annotation'), 'LegendInformation');
  full = compat_property_name(char(name), fieldnames(part));
  if isempty(full)
    error('graphics:property', ['Unrecognized property ''', char(name), '''.']);
  end
  value = part.(full);
end
