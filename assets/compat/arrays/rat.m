function varargout = rat(X, tolerance)
  % Approximate numbers by fractions.
  % [N, D] = rat(X) or rat(X, tol) gives whole numbers with abs(N ./ D - X) <= tol, by default 1e-6 * norm(X(:), 1).
  % text = rat(...) writes the continued fractions, one in each row.
  % The method is a continued fraction that takes the nearest whole number at each step.
  % Example:
  %   [N, D] = rat(pi)
  if ~isfloat(X) || ~isreal(X)
    error('rat:input', 'rat: the input must be real, and double or single. Give real and imaginary parts separately.');
  end
  if nargin < 2
    tolerance = 1e-6 * sum(abs(X(isfinite(X))));
  end
  x = double(X(:));
  N = round(x);
  D = ones(size(x));
  before = [D, 0 * D];
  rest = x - N;
  terms = N;
  going = abs(rest) > tolerance;
  while any(going)
    term = NaN(size(x));
    term(going) = round(1 ./ rest(going));
    rest(going) = 1 ./ rest(going) - term(going);
    next = [N .* term, D .* term] + before;
    before = [N, D];
    N(going) = next(going, 1);
    D(going) = next(going, 2);
    terms = [terms, term];
    going = going & rest ~= 0 & abs(x - N ./ D) > max(tolerance, eps(x));
  end
  if nargout < 2
    varargout = {rat_text(terms)};
    return
  end
  N = N .* sign(D);
  D = abs(D) .* isfinite(x);
  N(isinf(x)) = sign(x(isinf(x)));
  N(isnan(x)) = 0;
  N = cast(reshape(N, size(X)), class(X));
  D = cast(reshape(D, size(X)), class(X));
  varargout = {N, D};
end

function text = rat_text(terms)
  lines = cell(size(terms, 1), 1);
  for k = 1:numel(lines)
    later = terms(k, 2:end);
    lines{k} = sprintf('%.0f', terms(k, 1) + 0);
    if any(~isnan(later))
      lines{k} = [lines{k}, sprintf(' + 1/(%.0f', later(~isnan(later))), repmat(')', 1, sum(~isnan(later)))];
    end
  end
  text = char(lines);
end
