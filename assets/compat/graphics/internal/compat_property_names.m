function names = compat_property_names(h)
  % The names of all the properties of a graphics object: Nelson's, those that it lacks, and those of a chart.
  names = properties(h);
  added = compat_added_properties(get(h, 'Type', 'native'));
  names = [names(:); fieldnames(added)];
  state = compat_state(h);
  if isfield(state, 'properties')
    names = [fieldnames(state.properties); names];
  elseif isfield(state, 'ruler')
    names = [compat_ruler_properties()'; names];
  end
end
