function [values, whole] = compat_function_values(f, inputs, whole)
  % The real values of f at the points whose coordinates are the columns in inputs; NaN where it has none.
  % whole tells if f takes all the points at once. If it is [], this is found out, and checked at a few points.
  rows = cellfun(@(v) v', inputs, 'UniformOutput', false);
  count = numel(inputs{1});
  values = [];
  if ~isequal(whole, false)
    try
      values = double(f(rows{:}));
    catch
      % Point by point it may work; if not, that raises the error.
    end
  end
  points = 1:count;
  if numel(values) == count && isempty(whole)
    points = unique(round(linspace(1, count, 7)));
  elseif numel(values) == count
    points = [];
  end
  lone = zeros(numel(points), 1);
  at = inputs;
  for k = 1:numel(points)
    for j = 1:numel(inputs)
      at{j} = inputs{j}(points(k));
    end
    value = f(at{:});
    if numel(value) ~= 1
      error('graphics:function', 'The function must give one value for each point. Draw several with a cell of them.');
    end
    lone(k) = value;
  end
  whole = numel(values) == count;
  values = values(:);
  if ~whole
    values = lone;
  elseif ~isempty(points) && any(abs(values(points') - lone) > 1e-6 * abs(lone) + 1e-12)
    [values, whole] = compat_function_values(f, inputs, false);
  end
  values(abs(imag(values)) > 1e-12 * abs(real(values)) | ~isfinite(values)) = NaN;
  values = real(values);
end
