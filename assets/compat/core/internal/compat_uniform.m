function A = compat_uniform(values)
  % Gather the scalar results of cellfun or arrayfun in an array. Nelson's own copies their bytes whatever their class.
  if isempty(values)
    A = zeros(size(values));
    return
  end
  first = values{1};
  wrong = find(cellfun('prodofsize', values) ~= 1, 1);
  if ~isobject(first) && ~isempty(wrong)
    error('MATLAB:cellfun:NotAScalarOutput', ...
          'Result %d is not a scalar. Add ''UniformOutput'', false to collect the results in a cell array.', wrong);
  end
  wrong = find(~cellfun('isclass', values, class(first)), 1);
  if ~isempty(wrong)
    error('MATLAB:cellfun:MismatchInOutputTypes', ...
          'Result 1 is a %s and result %d a %s. Convert them, or add ''UniformOutput'', false.', ...
          class(first), wrong, class(values{wrong}));
  elseif islogical(first) && ~issparse(first)
    A = cellfun(@logical, values);
  elseif isnumeric(first) && ~issparse(first)
    A = cellfun(@real, values);
    if ~all(cellfun('isreal', values(:)))
      A = complex(A, cellfun(@imag, values));
    end
  elseif isstruct(first) && ~isempty(fieldnames(first))
    A = reshape(compat_uniform_structs(values), size(values));
  else
    % The time of a concatenation grows with the square of its parts, so join them in groups.
    shape = size(values);
    while ~isscalar(values)
      groups = cell(1, ceil(numel(values) / 64));
      for k = 1:numel(groups)
        groups{k} = [values{64 * k - 63:min(64 * k, numel(values))}];
      end
      values = groups;
    end
    A = reshape(full(values{1}), shape);
  end
end

function S = compat_uniform_structs(values)
  names = fieldnames(values{1});
  if any(cellfun(@(one) numel(fieldnames(one)), values) ~= numel(names), 'all')
    error('MATLAB:cellfun:MismatchInOutputTypes', 'The resulting structs must have the same fields.');
  end
  pairs = cell(2, numel(names));
  for k = 1:numel(names)
    name = names{k};
    pairs(:, k) = {name; cellfun(@(one) one.(name), values, 'UniformOutput', false)};
  end
  S = struct(pairs{:});
end
