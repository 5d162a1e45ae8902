function varargout = filter(b, a, x, zi, dim)
  % Filter data with the rational transfer function b / a.
  % [y, zf] = filter(b, a, x), filter(b, a, x, zi), filter(b, a, x, zi, dim)
  % zi and zf are the delays of the transposed direct form II, before and after; zi may be [].
  % The recursion advances a block of samples at a time, by a product with the impulse response.
  % Example:
  %   [y, zf] = filter(1, [1 -0.5], [1 2; 3 4], [], 2)
  narginchk(3, 5);
  if nargin < 4
    zi = [];
  end
  if nargin < 5
    dim = compat_stat_dim('filter', x, {});
  else
    dim = compat_stat_dim('filter', x, {dim});
  end
  if ~isvector(b) || ~isvector(a) || isempty(b) || isempty(a) || a(1) == 0
    compat_stat_error('filter', 'the coefficients must be vectors, and a(1) must not be zero.');
  end
  inSingle = isa(b, 'single') || isa(a, 'single') || isa(x, 'single') || isa(zi, 'single');
  b = double(b(:)) / double(a(1));
  a = double(a(:)) / double(a(1));
  order = max(numel(a), numel(b)) - 1;
  [X, layout] = compat_to_columns(double(full(x)), dim);
  [count, columns] = size(X);
  state = filter_state(double(zi), order, columns);
  if ~isempty(X)
    X = [conv2(X, b); zeros(order + 1 - numel(b), columns)];
    [X, state] = filter_recursion(a, X, count, state);
  end
  y = compat_from_columns(X, layout);
  state = reshape(state, [order, layout.shape(layout.order(2:end))]);
  varargout = {y, state};
  if inSingle
    varargout = {single(y), single(state)};
  end
end

function state = filter_state(zi, order, columns)
  if isempty(zi)
    state = zeros(order, columns);
  elseif isvector(zi) && numel(zi) == order
    state = repmat(zi(:), 1, columns);
  elseif size(zi, 1) == order && numel(zi) == order * columns
    state = reshape(zi, order, columns);
  else
    compat_stat_error('filter', 'zi must be a vector of length %d, or have one such column for each signal.', order);
  end
end

function [Y, state] = filter_recursion(a, V, count, state)
  % V is the full convolution of the signals with b: count rows, and then one for each delay.
  order = size(state, 1);
  if order > 0
    V(1:order, :) = V(1:order, :) + state;
  end
  poles = numel(a) - 1;
  if poles > 0
    % In a product, a NaN or Inf would reach the samples before it.
    response = filter_response(a, 1 + allfinite(V) * min(127, floor(sqrt(count))));
    block = numel(response);
    H = toeplitz(response, [1, zeros(1, block - 1)]);
    A = conv2(eye(block), a);
    for first = 1:block:count
      last = first + block - 1;
      if last > count
        last = count;
        H = H(1:last - first + 1, 1:last - first + 1);
        A = A(1:last - first + 1 + poles, 1:last - first + 1);
      end
      Y = H * V(first:last, :);
      V(first:last, :) = Y;
      V(last + 1:last + poles, :) = V(last + 1:last + poles, :) - A(end - poles + 1:end, :) * Y;
    end
  end
  Y = V(1:count, :);
  state = reshape(V(count + 1:end, :), order, size(V, 2));
end

function response = filter_response(a, limit)
  % The impulse response of 1 / a. It is cut where its gain would magnify the rounding errors of a block.
  poles = numel(a) - 1;
  response = [zeros(poles, 1); 1; zeros(limit - 1, 1)];
  feedback = -reshape(a(end:-1:2), 1, []);
  for k = 2:limit
    response(poles + k) = feedback * reshape(response(k:poles + k - 1), [], 1);
  end
  response = response(poles + 1:end);
  response = response(1:max(1, nnz(cumsum(abs(response)) * sum(abs(a)) <= 2000)));
end
