function B = repelem(A, varargin)
  % Repeat each element of an array.
  % B = repelem(v, n) for a vector v.
  % B = repelem(A, r1, r2, ...) repeats along each dimension.
  % A count is one number, or a vector with a number for each element along that dimension.
  % Example:
  %   repelem([1 2 3], [2 0 1])
  narginchk(2, Inf);
  dims = 1:numel(varargin);
  if nargin == 2
    if ~isvector(A)
      error('repelem:vector', 'repelem: with one count the input must be a vector. Give a count for each dimension.');
    end
    dims = 1 + isrow(A);
  end
  B = A;
  for k = 1:numel(dims)
    counts = double(varargin{k}(:));
    if any(counts < 0 | counts ~= fix(counts) | isinf(counts))
      error('repelem:count', 'repelem: counts must be whole numbers that are not negative.');
    elseif ~isscalar(counts) && numel(counts) ~= size(A, dims(k))
      error('repelem:count', sprintf('repelem: give one count, or %d for dimension %d.', size(A, dims(k)), dims(k)));
    end
    B = compat_take(B, dims(k), compat_runs(counts + zeros(size(A, dims(k)), 1)));
  end
end
