function on = compat_is_on(value)
  % Say whether a switch, given as 'on' or 'off' or as a logical, is on. An empty one is off.
  if ischar(value) || isa(value, 'string')
    on = strcmpi(char(value), 'on');
  else
    on = isequal(value, true);
  end
end
