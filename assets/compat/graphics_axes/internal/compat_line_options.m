function [options, later] = compat_line_options(pairs)
  % Take the usual properties of a line out of pairs, with their full names. The others are left for set.
  options = struct();
  later = {};
  if isempty(pairs)
    return
  end
  usual = {'Color', 'LineStyle', 'LineWidth', 'Marker', 'MarkerSize', 'MarkerEdgeColor', 'MarkerFaceColor'};
  pairs = compat_set_pairs(pairs, 1);
  for k = 1:2:numel(pairs)
    name = '';
    if ischar(pairs{k}) || isa(pairs{k}, 'string')
      name = compat_property_name(char(pairs{k}), usual);
    end
    value = pairs{k + 1};
    if ~isempty(name)
      value = compat_property_value(name, value);
    end
    if isempty(name) || (strcmp(name, 'LineStyle') && ~any(strcmp(value, {'-', '--', ':', '-.', 'none'})))
      later = [later, pairs(k:k + 1)];
    elseif any(strcmp(name, {'LineWidth', 'MarkerSize'})) && ~(isnumeric(value) && isscalar(value) && value > 0)
      error('graphics:value', [name, ' must be a positive number.']);
    elseif endsWith(name, 'Color') && ~ischar(value) && numel(value) ~= 3
      error('graphics:color', [name, ' must be one colour: a name, or three numbers from 0 to 1.']);
    elseif endsWith(name, 'Color')
      options.(name) = compat_color(value);
    else
      options.(name) = value;
    end
  end
end
