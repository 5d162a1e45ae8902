function on = compat_switched_on(value)
  % Whether the value of an on/off property is on.
  on = strcmpi(value, 'on') || (~ischar(value) && isequal(value, true));
end
