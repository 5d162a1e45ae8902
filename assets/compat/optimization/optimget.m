function value = optimget(options, name, fallback)
  % Read one option of a solver such as fzero or fminsearch.
  % value = optimget(options, name), optimget(options, name, default)
  % Example:
  %   tolerance = optimget(optimset('TolX', 1e-8), 'TolX', 1e-4);
  narginchk(2, 3);
  if nargin < 3
    fallback = [];
  end
  value = compat_get_option('optimget', optimset(), options, name, fallback);
end
