function x = compat_sorted_sample(caller, x)
  % The values of a sample in a rising column, without NaN.
  if ~isnumeric(x) || ~isvector(x) || all(isnan(x))
    compat_chart_error(caller, 'the sample must be a vector of numbers.');
  end
  x = sort(reshape(double(x(~isnan(x))), [], 1));
end
