function C = nchoosek(v, k)
  % Give a binomial coefficient, or all the ways to choose k elements of a vector.
  % b = nchoosek(n, k) is exact as far as the class of the result allows, and warns beyond that.
  % C = nchoosek(v, k) has a row for each choice, in dictionary order of the places in v.
  % Example:
  %   nchoosek(5, 2)
  %   nchoosek([2 4 6], 2)
  narginchk(2, 2);
  if ~isnumeric(k) || ~isscalar(k) || ~isreal(k) || k < 0 || k ~= fix(k)
    error('nchoosek:k', 'nchoosek: k must be a whole number that is not negative.');
  elseif ~isvector(v) && ~isempty(v)
    error('nchoosek:input', 'nchoosek: the first input must be a number or a vector.');
  end
  if isscalar(v) && isnumeric(v)
    C = nchoosek_count(v, k);
  else
    places = nchoosek_places(numel(v), double(k));
    C = reshape(v(places(:)), size(places));
  end
end

function count = nchoosek_count(n, k)
  if ~isreal(n) || n < k || n ~= fix(n) || isinf(n)
    error('nchoosek:n', 'nchoosek: n must be a whole number, and k must be from 0 to n.');
  end
  kind = class(n + k);
  steps = min(double(k), double(n) - double(k));
  count = 1;
  if isinteger(n + k)
    count = uint64(1);
  end
  for step = 1:steps
    factor = double(n) - steps + step;
    if double(count) * factor < flintmax()
      count = count * factor / step;
    elseif isinf(count)
      break
    elseif isinteger(count) || count < flintmax()
      % Dividing first keeps each value on the way below the result.
      common = gcd(factor, step);
      count = count / cast(step / common, class(count)) * cast(factor / common, class(count));
    else
      count = count / step * factor;
    end
  end
  count = cast(count, kind);
  if isinteger(count) && count == intmax(kind) || isfloat(count) && count > flintmax(kind)
    warning('nchoosek:large', ['nchoosek: the result is too large to be exact in the class ', kind, '.']);
  end
end

function places = nchoosek_places(n, k)
  if k > n || k == 0
    places = zeros(double(k == 0), k);
    return
  end
  places = (1:n - k + 1)';
  for column = 2:k
    choices = n - k + column - places(:, end);
    parent = compat_runs(choices)';
    offset = places(:, end) - cumsum(choices) + choices;
    places = [places(parent, :), reshape(offset(parent), [], 1) + (1:numel(parent))'];
  end
end
