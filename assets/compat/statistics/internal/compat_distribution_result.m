function y = compat_distribution_result(values, valid, form)
  % Give a column of values the size and class of form, with NaN where the parameters are not valid.
  values(~valid) = NaN;
  y = cast(reshape(values, size(form)), class(form));
end
