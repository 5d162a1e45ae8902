function varargout = bootstrp(count, statistic, varargin)
  % Compute a statistic on samples that are drawn with replacement.
  % [values, samples] = bootstrp(count, f, X, ...) has a row of values and a column of indices for each sample.
  % The rows of each X, or the elements of a vector, are drawn together. A scalar is passed as it is.
  % Example:
  %   spread = std(bootstrp(50, @mean, [2 4 4 5 7 9]))
  drawn = find(cellfun(@numel, varargin) > 1);
  if ~compat_stat_is_count(count, 1) || isempty(drawn) || any(cellfun(@ischar, varargin))
    compat_stat_error('bootstrp', 'give a count, a function and data. Options are not supported.');
  end
  for k = drawn
    if isrow(varargin{k})
      varargin{k} = reshape(varargin{k}, [], 1);
    end
    n = size(varargin{k}, 1);
    if n ~= size(varargin{drawn(1)}, 1)
      compat_stat_error('bootstrp', 'the data must have the same number of rows.');
    end
  end
  samples = randi(n, n, count);
  values = zeros(count, 0);
  args = varargin;
  for turn = 1:count * ~isempty(statistic)
    for k = drawn
      data = varargin{k};
      args{k} = data(samples(:, turn), :);
    end
    value = feval(statistic, args{:});
    if turn == 1
      values = zeros(count, numel(value));
    end
    values(turn, :) = double(reshape(value, 1, []));
  end
  varargout = {values, samples};
end
