function total = compat_total(name, neutral, A, args)
  % Do the work of sum or prod. neutral is the result for no elements.
  [dims, args] = compat_stat_dims(name, A, args);
  flags = compat_flags(name, args, {'default', 'double', 'native', 'includenan', 'omitnan'});
  if ~(isnumeric(A) || islogical(A) || ischar(A))
    compat_stat_error(name, 'the input must be numeric or logical, not a %s.', class(A));
  end
  original = class(A);
  if flags.double || ~isfloat(A)
    A = double(A);
  end
  if flags.omitnan
    A(isnan(A)) = neutral;
  end
  [X, layout] = compat_to_columns(A, dims);
  if isempty(X)
    X = zeros(1, size(X, 2), class(X)) + neutral;
  elseif size(X, 1) > 1
    X = feval(name, X, 1);
  end
  total = compat_from_columns(X, layout);
  if flags.native && ~strcmp(original, 'char')
    total = cast(total, original);
  end
end
