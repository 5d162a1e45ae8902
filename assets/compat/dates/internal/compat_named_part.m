function names = compat_named_part(numbers, kind, short)
  % The names of months or days by their numbers, with '' for NaN.
  choices = [{''}; compat_date_names(kind, short)];
  numbers(isnan(numbers)) = 0;
  names = reshape(choices(numbers(:) + 1), size(numbers));
end
