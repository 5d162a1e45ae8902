function results = compat_gallery_of_order(name, n, given)
  % Return in a cell the test matrix of order n that gallery names.
  if ~isscalar(n) || n < 1 || n ~= fix(n)
    error('gallery:order', 'gallery: the order must be one positive whole number.');
  end
  defaults = struct('dramadah', 1, 'grcar', 3, 'jordbloc', 1, 'kahan', 1.2, 'kms', 0.5, 'moler', -1, 'pei', 1, ...
    'triw', -1);
  p = 0;
  if ~isempty(given)
    p = given{1};
  elseif isfield(defaults, name)
    p = defaults.(name);
  end
  i = (1:n)' * ones(1, n);
  j = i';
  results = {};
  switch name
    case 'binomial'
      A = zeros(n);
      for k = 1:n
        A(k, :) = poly([ones(1, k - 1), -ones(1, n - k)]);
      end
    case 'chebspec'
      last = n - 1 + p;
      x = cos(pi * (0:last)' / max(last, 1));
      weights = (1 + (abs(x) == 1)) .* (-1) .^ ((0:last)');
      A = weights * (1 ./ weights') ./ (x - x' + eye(last + 1));
      A = A - diag(sum(A, 2));
      A = A(1 + p:end, 1 + p:end);
    case 'clement'
      A = (j == i + 1) .* i + (i == j + 1) .* (n - j);
      if p == 1
        A = sqrt(A .* A');
      end
    case 'dramadah'
      patterns = {j == i + 1 | j == i + 3 | i >= j & mod(i - j + 1, 4) < 2, j == i | j > i & mod(j - i, 2) == 1, ...
        j == i + 1 | i >= j & mod(i - j, 2) == 0};
      A = double(patterns{p});
    case 'frank'
      A = (n + 1 - max(i, j)) .* (j >= i - 1);
      if p == 1
        A = min(i, j) .* (j >= i - 1);
      end
    case 'gcdmat'
      A = gcd(i, j);
    case 'grcar'
      A = (j >= i & j <= i + p) - (j == i - 1);
    case 'ipjfact'
      A = factorial(i + j) .^ (1 - 2 * p);
      k = 1:n;
      determinants = [prod(factorial(k - 1) .* factorial(k + 1)), ...
        (-1) ^ (n * (n - 1) / 2) * prod(factorial(k - 1) ./ factorial(n + k))];
      results = {determinants(1 + p)};
    case 'jordbloc'
      A = p * (i == j) + (j == i + 1);
    case 'kahan'
      extra = compat_defaults_for({p, 25}, given);
      A = sin(p) .^ (i - 1) .* ((i == j) - cos(p) * (j > i)) + extra{2} * eps * diag(n:-1:1);
    case 'kms'
      A = p .^ abs(i - j);
      A = triu(A) + conj(tril(A, -1));
    case 'lehmer'
      A = min(i, j) ./ max(i, j);
    case 'lotkin'
      A = 1 ./ (i + j - 1);
      A(1, :) = 1;
    case 'minij'
      A = min(i, j);
    case 'moler'
      A = (i == j) + p * (j > i);
      A = A' * A;
    case 'parter'
      A = 1 ./ (i - j + 0.5);
    case 'pei'
      A = p * (i == j) + 1;
    case 'ris'
      A = 0.5 ./ (n - i - j + 1.5);
    case 'triw'
      extra = compat_defaults_for({p, n}, given);
      A = (i == j) + p * (j > i & j <= i + extra{2});
  end
  results = [{A}, results];
end
