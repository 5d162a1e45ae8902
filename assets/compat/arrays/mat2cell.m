function C = mat2cell(A, varargin)
  % Cut an array into blocks, and give them in a cell array.
  % C = mat2cell(A, heights)
  % C = mat2cell(A, heights, widths, ...)
  % Each list of sizes must add up to the size of A in that dimension.
  % Example:
  %   C = mat2cell(magic(4), [1 3], [2 2])
  narginchk(2, Inf);
  C = {A};
  counts = ones(1, max(2, numel(varargin)));
  for dim = 1:numel(varargin)
    sizes = reshape(double(varargin{dim}), 1, []);
    if any(sizes < 0 | sizes ~= fix(sizes)) || sum(sizes) ~= size(A, dim)
      error('mat2cell:size', sprintf('mat2cell: the sizes for dimension %d must be whole and add up to %d.', ...
                                     dim, size(A, dim)));
    end
    counts(dim) = numel(sizes);
    last = cumsum(sizes);
    first = last - sizes + 1;
    block = repmat(1:numel(C), 1, numel(sizes));
    part = compat_runs(repmat(numel(C), 1, numel(sizes)));
    C = arrayfun(@(b, p) compat_take(C{b}, dim, first(p):last(p)), block, part, 'UniformOutput', false);
  end
  if isempty(C)
    C = {};
  end
  C = reshape(C, counts);
end
