function answer = isundefined(c)
  % Tell which elements of a categorical array are of no category.
  %
  % Example:
  %   isundefined(categorical({'a', ''}))
  inner = compat_categorical_inner('isundefined', c);
  answer = isnan(inner.values);
end
