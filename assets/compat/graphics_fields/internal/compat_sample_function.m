function Z = compat_sample_function(f, varargin)
  % The real values of f at the points whose coordinates follow, or NaN. f need not take arrays.
  % The points go in as columns, on which a matrix product fails instead of giving a wrong answer.
  points = zeros(numel(varargin{1}), numel(varargin));
  for k = 1:numel(varargin)
    points(:, k) = varargin{k}(:);
  end
  if nargin(f) == 1
    points = points(:, 1);
  end
  try
    inputs = num2cell(points, 1);
    Z = f(inputs{:});
    inputs = num2cell(points(end, :));
    one = f(inputs{:});
    whole = numel(Z) == size(points, 1) && ~(abs(Z(end) - one) > 1e-9 * abs(one));
  catch
    whole = false;
  end
  if ~whole
    Z = zeros(size(points, 1), 1);
    inputs = num2cell(points);
    for k = 1:numel(Z)
      Z(k) = f(inputs{k, :});
    end
  end
  Z = reshape(double(Z), size(varargin{1}));
  Z(imag(Z) ~= 0 | ~isfinite(Z)) = NaN;
  Z = real(Z);
end
