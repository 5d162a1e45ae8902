function [A, B] = compat_same_size(caller, A, B)
  % Repeat two arrays along their dimensions of size 1 until they have one size.
  sizeA = [size(A), ones(1, ndims(B) - ndims(A))];
  sizeB = [size(B), ones(1, ndims(A) - ndims(B))];
  if all(sizeA == sizeB)
    return
  elseif any(sizeA ~= sizeB & sizeA ~= 1 & sizeB ~= 1)
    error([caller, ':size'], [caller, ': in each dimension the sizes of the inputs must be equal, or one must be 1.']);
  end
  A = repmat(A, 1 + (sizeA == 1) .* (sizeB - 1));
  B = repmat(B, 1 + (sizeB == 1) .* (sizeA - 1));
end
