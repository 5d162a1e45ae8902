function text = rats(X, width)
  % Write the numbers of a matrix as fractions.
  % text = rats(X)
  % text = rats(X, width) gives each number width + 1 characters. width is 13 by default.
  % A number that does not fit is written as *.
  % Example:
  %   rats([0.75, pi])
  if nargin < 2
    width = 13;
  end
  validateattributes(X, {'numeric'}, {'real', '2d'}, 'rats', 'X');
  text = repmat(' ', size(X, 1), size(X, 2) * (width + 1));
  for row = 1:size(X, 1)
    for column = 1:size(X, 2)
      x = double(X(row, column));
      entry = sprintf('%.0f', x + 0);
      if isfinite(x) && x ~= fix(x)
        [N, D] = rat(x, min(10 ^ (-(width - 1) / 2), 0.1) * abs(x));
        entry = sprintf('%.0f/%.0f', N, D);
        entry = entry(1:end - 2 * (D == 1));
      end
      if numel(entry) > width
        entry = '*';
      end
      text(row, (column - 1) * (width + 1) + ceil((width - numel(entry)) / 2) + (1:numel(entry))) = entry;
    end
  end
end
