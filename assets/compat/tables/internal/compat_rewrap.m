function x = compat_rewrap(like, values)
  % Put other numbers inside a copy of a wrapped array (see compat_is_wrapped).
  inner = struct(like);
  if isfield(inner, 'zone')
    values = round(values);
  end
  inner.values = values;
  x = class(inner, class(like));
end
