function value = compat_rectangle(name, value)
  % Check the value of a property such as Position.
  if ~isnumeric(value) || numel(value) ~= 4 || ~all(isfinite(value(:))) || value(3) < 0 || value(4) < 0
    error('graphics:value', [name, ' must be [left bottom width height], with no negative width or height.']);
  end
  value = double(reshape(value, 1, 4));
end
