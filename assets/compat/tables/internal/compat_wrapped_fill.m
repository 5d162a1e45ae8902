function [x, filled] = compat_wrapped_fill(x, method, options)
  % Fill the missing elements of a wrapped array (see compat_is_wrapped).
  if isa(x, 'categorical')
    compat_one_of('fillmissing', 'a method for categories', method, {'constant', 'previous', 'next', 'nearest', 'mode'});
  end
  if strcmp(method, 'constant') && ~isempty(options)
    [values, x] = compat_align({x, options{1}});
    options{1} = values{2};
  end
  [values, filled] = fillmissing(compat_unwrap(x), method, options{:});
  x = compat_rewrap(x, values);
end
