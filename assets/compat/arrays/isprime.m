function tf = isprime(X)
  % Tell which elements of an array are prime numbers.
  % tf = isprime(X), for whole numbers from 0 to flintmax.
  % Many small numbers are looked up in a sieve. Others are divided by the primes up to their square root.
  % Example:
  %   isprime([2 3 4 97])
  if ~(isnumeric(X) || islogical(X)) || ~isreal(X) || any(X(:) < 0 | X(:) ~= fix(X(:)) | isinf(X(:)))
    error('isprime:input', 'isprime: the input must hold whole numbers that are not negative.');
  end
  values = full(double(X(:)));
  top = max([2; values]);
  if top > flintmax() || (top == flintmax() && isinteger(X))
    error('isprime:large', 'isprime: numbers above flintmax are not supported.');
  end
  if top <= 100 * numel(values)
    sieve = false(top + 1, 1);
    sieve(primes(top) + 1) = true;
    tf = reshape(sieve(values + 1), size(X));
    return
  end
  divisors = reshape(primes(max(2, floor(sqrt(top)))), 1, []);
  left = find(values > 1);
  done = 0;
  while done < numel(divisors) && ~isempty(left)
    % Blocks start small, because most numbers fall to the first few divisors.
    width = min([numel(divisors) - done, ceil(1e6 / numel(left)), 16 * (done + 4)]);
    divisor = repmat(divisors(done + 1:done + width), numel(left), 1);
    number = repmat(values(left), 1, width);
    left = left(~any(floor(number ./ divisor) .* divisor == number & divisor < number, 2));
    done = done + width;
  end
  tf = false(size(X));
  tf(left) = true;
end
