function compat_field_mark(h, name, value)
  % Store a value in the state of a chart.
  state = compat_state(h);
  state.(name) = value;
  compat_state(h, state);
end
