function [a, b, form] = compat_pair(caller, a, b)
  % Expand two arrays to one size, and return them as columns of doubles, with the size and class for the result.
  if ~(isfloat(a) || islogical(a)) || ~(isfloat(b) || islogical(b))
    error([caller, ':class'], [caller, ': the inputs must be double or single.']);
  end
  form = struct('size', size(a), 'class', 'double');
  if isa(a, 'single') || isa(b, 'single')
    form.class = 'single';
  end
  if ~isequal(size(a), size(b))
    dimensions = max(ndims(a), ndims(b));
    sizeA = [size(a), ones(1, dimensions - ndims(a))];
    sizeB = [size(b), ones(1, dimensions - ndims(b))];
    if any(sizeA ~= sizeB & sizeA ~= 1 & sizeB ~= 1)
      error([caller, ':size'], [caller, ': the inputs must have the same size, or one must be a scalar.']);
    end
    a = repmat(a, 1 + (sizeA == 1) .* (sizeB - 1));
    b = repmat(b, 1 + (sizeB == 1) .* (sizeA - 1));
    form.size = size(a);
  end
  a = full(double(a(:)));
  b = full(double(b(:)));
end
