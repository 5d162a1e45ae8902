function B = circshift(A, shifts, dim)
  % Shift the elements of an array round in a circle.
  % B = circshift(A, k) shifts along the first dimension whose size is not 1.
  % B = circshift(A, k, dim)
  % B = circshift(A, [k1, k2, ...]) shifts along each dimension in turn.
  % Example:
  %   circshift(1:5, 2)
  narginchk(2, 3);
  if ~(isnumeric(shifts) || islogical(shifts)) || ~isvector(shifts) || any(~isfinite(shifts) | shifts ~= fix(shifts))
    error('circshift:shift', 'circshift: the shift must be a whole number, or a vector of them.');
  end
  shape = size(A);
  if nargin == 3
    if ~isscalar(shifts) || ~isscalar(dim) || dim < 1 || dim ~= fix(dim)
      error('circshift:dim', 'circshift: with dim, give one shift and one positive whole dimension.');
    end
  elseif isscalar(shifts)
    dim = find(shape ~= 1, 1);
  else
    dim = 1:numel(shifts);
  end
  B = A;
  for k = 1:numel(dim)
    if dim(k) <= numel(shape) && ~isempty(A)
      count = shape(dim(k));
      cut = count - mod(double(shifts(k)), count);
      B = compat_take(B, dim(k), [cut + 1:count, 1:cut]);
    end
  end
end
