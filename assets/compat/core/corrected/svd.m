function varargout = svd(A, varargin)
  % Find singular values, or the decomposition A = U * S * V'.
  % s = svd(A), [U, S, V] = svd(A), and either with 'econ' or 0, and then 'vector' or 'matrix'.
  % Example:
  %   [U, S, V] = svd([1 2i; 3 4; 5 6], 'econ')
  [economy, form] = deal({}, '');
  for k = 1:numel(varargin)
    if ~isequal(varargin{k}, 0)
      word = compat_stat_choice('svd', 'an option', varargin{k}, {'econ', 'vector', 'matrix'});
    elseif size(A, 1) > size(A, 2)
      word = 'econ';
    else
      continue
    end
    if strcmp(word, 'econ')
      economy = {word};
    else
      compat_used('svd');
      form = word;
    end
  end
  if nargout < 2 && ~strcmp(form, 'matrix')
    varargout = {builtin('svd', A)};
    return
  end
  if size(A, 1) < size(A, 2) && ~isempty(A) && isempty(economy)
    % Nelson's factors of a wide matrix do not fit together.
    compat_used('svd');
    [V, S, U] = svd(A');
    S = S.';
  elseif isreal(A)
    [U, S, V] = builtin('svd', A, economy{:});
  else
    % Nelson's V is the conjugate of the right one.
    compat_used('svd');
    [U, S, V] = builtin('svd', A, economy{:});
    V = conj(V);
  end
  if strcmp(form, 'vector')
    count = min(size(S));
    S = diag(S(1:count, 1:count));
  end
  varargout = {U, S, V};
  if nargout < 2
    varargout = {S};
  end
end
