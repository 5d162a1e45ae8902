function found = ismissing(x, varargin)
  % Mark the missing elements, or those that equal some indicators.
  if nargin == 1
    found = isnan(compat_unwrap(x));
  else
    found = compat_column_missing(x, varargin);
  end
end
