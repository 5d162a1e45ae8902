function results = compat_gallery_of_vector(name, args)
  % Return in a cell the outputs of gallery for a matrix that is defined by vectors, or is sparse.
  n = args{1};
  x = args{end}(:);
  if isscalar(x) && ~strcmp(name, 'house')
    x = (1:x)';
  end
  results = {};
  switch name
    case 'cauchy'
      first = n(:);
      if isscalar(n)
        first = (1:n)';
      end
      A = 1 ./ (first + x.');
    case 'chebvand'
      if isscalar(args{end})
        x = linspace(0, 1, args{end})';
      end
      rows = numel(x);
      if numel(args) > 1
        rows = n;
      end
      A = [ones(1, numel(x)); x.'];
      for k = 3:rows
        A = [A; 2 * x.' .* A(k - 1, :) - A(k - 2, :)];
      end
      A = A(1:rows, :);
    case 'circul'
      A = toeplitz(x([1, end:-1:2], 1), x);
    case 'fiedler'
      A = abs(x - x.');
    case 'house'
      if numel(args) > 1
        error('gallery:house', 'gallery: ''house'' takes only the vector.');
      end
      s = -norm(x) * (sign(x(1)) + (x(1) == 0));
      A = [x(1) - s; x(2:end, 1)];
      results = {1, s};
      if s ~= 0
        results{1} = -1 / real(s' * A(1));
      end
    case 'poisson'
      line = spdiags(ones(n, 1) * [-1, 2, -1], -1:1, n, n);
      A = kron(speye(n), line) + kron(line, speye(n));
    case 'sampling'
      A = x * ones(size(x')) ./ (x - x.' + eye(numel(x))) .* (1 - eye(numel(x)));
      A = A + diag(sum(A, 2));
    case 'tridiag'
      bands = args;
      if numel(args) == 3
        n = numel(args{2});
      else
        bands = compat_defaults_for({-1, 2, -1}, args(2:end));
      end
      inner = ones(n - 1, 1);
      A = spdiags([[bands{1}(:) .* inner; 0], bands{2}(:) .* [inner; 1], [0; bands{3}(:) .* inner]], -1:1, n, n);
    case 'wilk'
      if n == 3
        A = [1e-10, 0.9, -0.4; 0, 0.9, -0.4; 0, 0, 1e-10];
        results = {[0; 0; 1]};
      elseif n == 4
        A = [0.9143e-4, 0, 0, 0; 0.8762, 0.7156e-4, 0, 0; 0.7943, 0.8143, 0.9504e-4, 0; ...
          0.8017, 0.6123, 0.7165, 0.7123e-4];
        results = {[0.6524; 0.3127; 0.4186; 0.7853]};
      elseif n == 5
        A = 1.8144 ./ (x + x');
      elseif n == 21
        A = wilkinson(21);
      else
        error('gallery:wilk', 'gallery: the order of ''wilk'' must be 3, 4, 5 or 21.');
      end
  end
  results = [{A}, results];
end
