function z = realpow(x, y)
  % Raise elements to powers, and refuse a complex result.
  % z = realpow(x, y)
  % Example:
  %   realpow([2 3], 2)
  z = compat_real_only('realpow', compat_elementwise('power', x, y));
end
