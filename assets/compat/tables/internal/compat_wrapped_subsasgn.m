function x = compat_wrapped_subsasgn(x, steps, value, filler)
  % Assign to or delete elements of a wrapped array (see compat_is_wrapped). filler is for the gaps if it grows.
  if numel(steps) > 1 || ~strcmp(steps(1).type, '()')
    error([class(x), ': assign to it with parentheses.']);
  end
  sizes = size(x);
  if isequal(sizes, [0, 0])
    sizes = size(value);
  end
  subs = compat_spelt_colons(steps(1).subs, sizes);
  if any(cellfun(@isempty, subs)) || any(cellfun(@(index) islogical(index) && nnz(index) == 0, subs))
    % Nelson takes a matrix index that selects nothing for an error.
    return
  elseif compat_is_deletion(value)
    values = compat_unwrap(x);
    values(subs{:}) = [];
    x = compat_rewrap(x, values);
    return
  end
  [operands, like] = compat_align({x, value});
  compat_check_ordinal(x, like);
  values = operands{1};
  if isempty(operands{2})
    error([class(x), ': an empty array cannot be assigned to elements. To delete them, assign [].']);
  end
  values(subs{:}) = operands{2};
  if numel(values) > numel(operands{1})
    known = ones(size(operands{1}));
    known(subs{:}) = 1;
    values(known == 0) = filler;
  end
  x = compat_rewrap(like, values);
end
