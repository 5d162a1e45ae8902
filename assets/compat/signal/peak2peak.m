function y = peak2peak(x, varargin)
  % Return the difference between the greatest and the least value.
  % y = peak2peak(x), peak2peak(x, dim), peak2peak(x, 'all')
  % Example:
  %   peak2peak([1, -2, 4])
  y = range(x, varargin{:});
end
