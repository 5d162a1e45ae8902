function B = cumprod(A, varargin)
  % Find the running product along a dimension.
  % cumprod(A), cumprod(A, dim), cumprod(..., 'forward' | 'reverse'), cumprod(..., 'includenan' | 'omitnan')
  % Example:
  %   cumprod([1 NaN 3], 2, 'reverse', 'omitnan')
  if nargin == 1 || nargin == 2 && isnumeric(varargin{1})
    B = builtin('cumprod', A, varargin{:});
    return
  end
  compat_used('cumprod');
  [dim, args] = compat_stat_dim('cumprod', A, varargin);
  flags = compat_flags('cumprod', args, {'forward', 'reverse', 'includenan', 'omitnan'});
  if flags.omitnan && isfloat(A)
    A(isnan(A)) = 1;
  end
  if flags.reverse
    B = flip(cumprod(flip(A, dim), dim), dim);
  else
    B = cumprod(A, dim);
  end
end
