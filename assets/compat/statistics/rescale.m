function R = rescale(A, varargin)
  % Scale an array so that its values run from 0 to 1. Constant data gives the lower bound.
  % R = rescale(A, low, high) scales to another interval.
  % R = rescale(..., 'InputMin', a, 'InputMax', b) clips the data to that range, and maps it onto the interval.
  % Each bound may be an array that expands to the size of A, such as min(A) to scale each column.
  % Example:
  %   rescale([4 1 3 1 5], -1, 1)
  A = compat_stat_numbers('rescale', A, 'real');
  low = 0;
  high = 1;
  if ~isempty(varargin) && ~compat_stat_is_word(varargin)
    if numel(varargin) < 2 || compat_stat_is_word(varargin(2:end))
      compat_stat_error('rescale', 'give both the lower and the upper bound.');
    end
    low = double(varargin{1});
    high = double(varargin{2});
    varargin = varargin(3:end);
  end
  options = compat_stat_options('rescale', varargin, struct('InputMin', min(A(:)), 'InputMax', max(A(:))));
  R = A;
  if isempty(A)
    return
  end
  low = compat_stat_expand('rescale', low, A);
  high = compat_stat_expand('rescale', high, A);
  least = compat_stat_expand('rescale', double(options.InputMin), A);
  span = compat_stat_expand('rescale', double(options.InputMax), A) - least;
  if any(low(:) > high(:)) || any(span(:) < 0)
    compat_stat_error('rescale', 'a lower bound must not be above its upper bound.');
  end
  span(span == 0) = Inf;
  share = (A - least) ./ span;
  share(share < 0) = 0;
  share(share > 1) = 1;
  R = (1 - share) .* low + share .* high;
end
