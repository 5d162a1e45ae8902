function B = cumsum(A, varargin)
  % Find the running sum along a dimension.
  % cumsum(A), cumsum(A, dim), cumsum(..., 'forward' | 'reverse'), cumsum(..., 'includenan' | 'omitnan')
  % Example:
  %   cumsum([1 NaN 3], 2, 'reverse', 'omitnan')
  if nargin == 1 || nargin == 2 && isnumeric(varargin{1})
    B = builtin('cumsum', A, varargin{:});
    return
  end
  compat_used('cumsum');
  [dim, args] = compat_stat_dim('cumsum', A, varargin);
  flags = compat_flags('cumsum', args, {'forward', 'reverse', 'includenan', 'omitnan'});
  if flags.omitnan && isfloat(A)
    A(isnan(A)) = 0;
  end
  if flags.reverse
    B = flip(cumsum(flip(A, dim), dim), dim);
  else
    B = cumsum(A, dim);
  end
end
