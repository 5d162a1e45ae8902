function values = compat_elements(source, index)
  % Return source(index) in the shape of index, also where both are vectors.
  values = reshape(source(index), size(index));
end
