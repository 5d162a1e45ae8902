function varargout = compat_expand(caller, A, B)
  % Give two arrays one size, by repeating each along its dimensions of size 1.
  sizeA = [size(A), ones(1, ndims(B) - ndims(A))];
  sizeB = [size(B), ones(1, ndims(A) - ndims(B))];
  if any(sizeA ~= sizeB & sizeA ~= 1 & sizeB ~= 1)
    compat_stat_error(caller, 'the sizes %s and %s are incompatible: in each dimension they must be equal, or 1.', ...
                      mat2str(size(A)), mat2str(size(B)));
  end
  shape = sizeA + (sizeA == 1) .* (sizeB - 1);
  varargout = {compat_expand_to(A, sizeA, shape), compat_expand_to(B, sizeB, shape)};
end

function A = compat_expand_to(A, from, shape)
  if any(shape == 0)
    A = reshape(A([]), shape);
  elseif any(from ~= shape)
    A = repmat(A, shape ./ from);
  end
end
