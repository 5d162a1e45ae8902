function count = compat_count_below(points, x, inclusive)
  % Return, in the shape of x, how many of the rising points are below each x or, if inclusive, not above it.
  if isempty(x)
    count = zeros(size(x));
  elseif inclusive
    count = reshape(compat_interval([-Inf; points(:); Inf], x), size(x)) - 1;
  else
    count = numel(points) - compat_count_below(-flipud(points(:)), -x, true);
  end
end
