function out = compat_wrapped_subsref(x, steps)
  % Index a wrapped array (see compat_is_wrapped).
  if ~strcmp(steps(1).type, '()')
    error([class(x), ': index it with parentheses.']);
  end
  inner = struct(x);
  inner.values = compat_subscript(inner.values, steps(1).subs);
  out = class(inner, class(x));
  if numel(steps) > 1
    out = compat_index_on(out, steps(2:end));
  end
end
