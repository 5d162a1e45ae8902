function varargout = datasample(data, k, varargin)
  % Draw a random sample of the elements of a vector, or of the rows of a matrix or a table.
  % [y, index] = datasample(data, k), datasample(data, k, dim), datasample(..., 'Replace', false, 'Weights', w)
  % Example:
  %   y = datasample(1:10, 3, 'Replace', false);
  args = varargin;
  dim = 1 + (~istable(data) && size(data, 1) == 1);
  if ~isempty(args) && isnumeric(args{1})
    dim = args{1};
    args = args(2:end);
  end
  count = size(data, dim);
  options = compat_stat_options('datasample', args, struct('Replace', true, 'Weights', ones(count, 1)));
  weights = options.Weights(:);
  if numel(weights) ~= count || ~all(weights >= 0) || ~any(weights > 0) || ~options.Replace && k > nnz(weights)
    compat_stat_error('datasample', 'give a weight of 0 or more for each item, and enough items to draw from.');
  end
  if options.Replace
    index = compat_count_below(cumsum(weights), rand(1, k) * sum(weights), false) + 1;
  else
    % Each item waits an exponential time with its weight as the rate, and the first to finish are drawn.
    [~, index] = sort(-log(rand(1, count)) ./ weights');
    index = index(1:k);
  end
  subs = repmat({':'}, 1, max(ndims(data), dim));
  subs{dim} = index;
  varargout = {data(subs{:}), index};
end
