function value = compat_stat_expand(caller, value, A)
  % Repeat an array that is not a scalar up to the size of A. Nelson's operators do so in two dimensions only.
  if isscalar(value) || isempty(A)
    return
  end
  shape = [size(value), ones(1, ndims(A) - ndims(value))];
  if numel(shape) > ndims(A) || any(shape ~= 1 & shape ~= size(A))
    compat_stat_error(caller, 'each parameter must be a scalar, or expand to the size of the data.');
  end
  value = repmat(value, size(A) ./ shape);
end
