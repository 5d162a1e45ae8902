function values = compat_markers_alone(call)
  % The values of a call, without a line if its specification has a marker and no line style.
  values = call.values;
  if isfield(call.style, 'Marker') && ~isfield(call.style, 'LineStyle') && ~isfield(call.given, 'LineStyle')
    values.LineStyle = 'none';
  end
end
