function varargout = compat_broadcast(caller, A, B)
  % Give two arrays one size, by repeating each along its dimensions of size 1.
  % After reshape, ndims may count dimensions of size 1 that size leaves out.
  sizeA = [size(A), ones(1, numel(size(B)) - numel(size(A)))];
  sizeB = [size(B), ones(1, numel(sizeA) - numel(size(B)))];
  if any(sizeA ~= sizeB & sizeA ~= 1 & sizeB ~= 1)
    compat_stat_error(caller, 'the sizes %s and %s are incompatible: in each dimension they must be equal, or 1.', ...
                      mat2str(size(A)), mat2str(size(B)));
  end
  shape = sizeA + (sizeA == 1) .* (sizeB - 1);
  varargout = {compat_broadcast_to(A, sizeA, shape), compat_broadcast_to(B, sizeB, shape)};
end

function A = compat_broadcast_to(A, from, shape)
  if any(shape == 0)
    A = reshape(A([]), shape);
  elseif any(from ~= shape)
    A = reshape(repmat(A, shape ./ from), shape);
  end
end
