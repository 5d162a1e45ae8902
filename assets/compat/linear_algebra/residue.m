function varargout = residue(varargin)
  % Convert between a ratio of polynomials and its partial fractions.
  % [r, p, k] = residue(b, a) gives b / a = r(1) / (s - p(1)) + ... + k(s). A repeated pole has rising powers.
  % [b, a] = residue(r, p, k) goes back.
  % Poles within a thousandth of their size of each other count as one that is repeated.
  % Example:
  %   [r, p, k] = residue([1, 3], [1, 3, 2]);
  narginchk(2, 3);
  if nargin == 3
    varargout = residue_join(varargin{:});
    return
  end
  b = double(reshape(varargin{1}, 1, []));
  a = double(reshape(varargin{2}, 1, []));
  if ~any(a ~= 0)
    error('residue:denominator', 'residue: the denominator is zero.');
  end
  a = a(find(a ~= 0, 1):end);
  b = b(min([find(b ~= 0, 1), numel(b)]):end);
  k = [];
  if numel(b) >= numel(a)
    [k, b] = deconv(b, a);
  end
  p = residue_gather(roots(a));
  r = zeros(size(p));
  for first = reshape(find([true(size(p, 1) > 0); p(2:end, :) ~= p(1:end - 1, :)]), 1, [])
    same = p == p(first);
    count = sum(double(same));
    top = residue_series(b, p(first), count);
    bottom = a(1);
    for other = reshape(p(~same), 1, [])
      bottom = conv(bottom, [p(first) - other, 1]);
    end
    r(first + count - 1:-1:first) = filter(top, bottom, [1, zeros(1, count - 1)]);
  end
  if isreal(a) && isreal(b)
    r = real(r) + 1i * imag(r) .* (imag(p) ~= 0);
  end
  varargout = {r, p, k};
end

function poles = residue_gather(found)
  % Put the poles in order of falling magnitude, with those of a cluster together and at its mean.
  [~, order] = sort(-abs(found));
  found = found(order);
  poles = zeros(0, 1);
  while ~isempty(found)
    near = abs(found - found(1)) <= 1e-3 * abs(found(1));
    poles = [poles; repmat(sum(found(near)) / sum(double(near)), sum(double(near)), 1)];
    found = found(~near);
  end
end

function series = residue_series(b, point, count)
  % The first terms of the Taylor series of a polynomial.
  series = zeros(1, count);
  for k = 1:min(count, numel(b))
    series(k) = polyval(b, point);
    b = b(1:end - 1) .* (numel(b) - 1:-1:1) / k;
  end
end

function results = residue_join(r, p, k)
  if numel(r) ~= numel(p)
    error('residue:size', 'residue: r and p must have the same length.');
  end
  a = residue_polynomial(p);
  b = zeros(1, numel(p));
  first = 1;
  for j = 1:numel(p)
    if abs(p(j) - p(first)) > 1e-3 * abs(p(first))
      first = j;
    end
    b(j - first + 1:end) = b(j - first + 1:end) + r(j) * residue_polynomial(p([1:first - 1, j + 1:end]));
  end
  if ~isempty(k)
    b = conv(reshape(k, 1, []), a) + [zeros(1, numel(k)), b];
  end
  results = {b, a};
  for side = 1:2
    if norm(imag(results{side})) <= 1e-12 * norm(results{side})
      results{side} = real(results{side});
    end
  end
end

function c = residue_polynomial(points)
  c = 1;
  for k = 1:numel(points)
    c = [c, 0] - [0, points(k) * c];
  end
end
