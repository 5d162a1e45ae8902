function varargout = eigs(A, varargin)
  % Return a few eigenvalues and eigenvectors of a matrix.
  % d = eigs(A), eigs(A, k), eigs(A, k, sigma), eigs(A, B, k, sigma), eigs(f, n, ...); [V, D, flag] = eigs(...)
  % sigma: 'largestabs' (default), 'smallestabs', 'largestreal', 'smallestreal', 'bothendsreal', 'largestimag',
  % 'smallestimag', their older names such as 'sm', or a number to find the nearest eigenvalues to.
  % Method: block Lanczos for a large sparse symmetric matrix. Any other goes whole to eig, and may have up to 5000
  % rows. Options that tune an iteration are accepted and change nothing.
  % Example:
  %   d = eigs(diag(1:10), 3, 'smallestabs');
  args = varargin;
  isOperator = isa(A, 'function_handle');
  n = size(A, 1);
  if isOperator
    n = args{1};
    args = args(2:end);
  end
  B = [];
  if ~isempty(args) && ~isscalar(args{1})
    B = compat_matrix('eigs', args{1}, true);
    args = args(2:end);
  end
  defaults = {6, 'largestabs'};
  args = [args, defaults(numel(args) + 1:end)];
  sigma = eigs_target(args{2});
  eigs_check_options(args(3:end));
  if ~isscalar(args{1}) || args{1} < 0 || args{1} ~= fix(args{1})
    error('eigs:count', 'eigs: k must be a whole number.');
  end
  values = [];
  if issparse(A) && isempty(B) && isreal(A) && n > 500 && any(args{1} == 1:n / 20) && size(A, 2) == n && ...
      nnz(A - A') == 0 && (isnumeric(sigma) && isreal(sigma) || ...
      any(strcmp(sigma, {'largestabs', 'largestreal', 'smallestreal'})))
    [V, values] = compat_lanczos(A, args{1}, sigma);
  end
  if isempty(values)
    if n > 5000
      error('eigs:size', sprintf(['eigs: %d rows are too many for eig, and the iteration for sparse symmetric ', ...
        'matrices does not apply or did not converge. A number as sigma converges soonest.'], n));
    elseif isOperator
      A = eigs_matrix(A, n, B, sigma);
    end
    [V, values] = eigs_all(compat_matrix('eigs', A, true), B, nargout > 1);
  end
  chosen = eigs_choose(values, min(args{1}, n), sigma, isreal(A) && isreal(B));
  D = diag(values(chosen));
  flag = 0;
  if nargout > 1
    V = V(:, chosen);
  else
    V = values(chosen, 1);
  end
  varargout = {V, D, flag};
end

function sigma = eigs_target(sigma)
  if ~isnumeric(sigma)
    names = {'largestabs', 'smallestabs', 'largestreal', 'smallestreal', 'bothendsreal', 'largestimag', ...
      'smallestimag', 'lm', 'sm', 'lr', 'sr', 'be', 'li', 'si', 'la', 'sa'};
    meanings = [1:7, 1:7, 3, 4];
    sigma = names{meanings(strcmp(names, compat_full_name('eigs', 'sigma', sigma, names)))};
  end
  if strcmp(sigma, 'smallestabs')
    sigma = 0;
  end
end

function eigs_check_options(args)
  names = {'Tolerance'; 'MaxIterations'; 'SubspaceDimension'; 'StartVector'; 'FailureTreatment'; 'Display'; ...
    'IsFunctionSymmetric'; 'IsSymmetricDefinite'};
  options = compat_set_options('eigs', cell2struct(cell(size(names)), names, 1), args);
  if isfield(options, 'cholB') && options.cholB
    error('eigs:option', 'eigs: cholB is not supported. Give B itself.');
  end
end

function A = eigs_matrix(operator, n, B, sigma)
  % For a numeric sigma the operator solves with A - sigma * B; otherwise it multiplies by A.
  A = eye(n);
  for k = 1:n
    A(:, k) = operator(A(:, k));
  end
  if isnumeric(sigma)
    if isempty(B)
      B = eye(n);
    end
    A = inv(A) + sigma * B;
  end
  if norm(A - A', 1) <= 1e-12 * norm(A, 1)
    A = (A + A') / 2;
  end
end

function [V, values] = eigs_all(A, B, wantsVectors)
  V = [];
  factor = [];
  if ~isempty(B) && isequal(A, A') && isequal(B, B') && all(real(eig(B)) > 0)
    % The symmetric form gives real eigenvalues, and vectors with V' * B * V = I.
    factor = inv(chol(B));
    A = factor' * A * factor;
    A = (A + A') / 2;
    B = [];
  end
  matrices = {A, B};
  matrices = matrices(1:1 + ~isempty(B));
  if wantsVectors
    [V, D] = eig(matrices{:});
    values = diag(D);
    if ~isempty(factor)
      V = factor * V;
    end
  else
    values = eig(matrices{:});
  end
end

function chosen = eigs_choose(values, k, sigma, isReal)
  height = imag(values);
  if isReal
    height = abs(height);
  end
  if isnumeric(sigma)
    key = abs(values - sigma);
  else
    keys = struct('largestabs', -abs(values), 'largestreal', -real(values), 'smallestreal', real(values), ...
      'bothendsreal', real(values), 'largestimag', -height, 'smallestimag', height);
    key = keys.(sigma);
  end
  [~, order] = sort(key);
  chosen = order(1:k);
  if strcmp(sigma, 'bothendsreal')
    chosen = order([1:floor(k / 2), end - ceil(k / 2) + 1:end]);
  end
end
