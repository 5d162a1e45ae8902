function items = compat_set_items(caller, A, byRows)
  % Check that A can be a set, and give its members as the rows of a matrix.
  if isstruct(A) || isa(A, 'function_handle') || isa(A, 'table') || (iscell(A) && ~iscellstr(A))
    error([caller, ':type'], [caller, ': this ', class(A), ' is not a set. ', ...
                              'Give numbers, characters, strings or a cell array of character vectors.']);
  end
  if ~byRows
    items = reshape(A, [], 1);
  elseif iscell(A)
    error([caller, ':rows'], [caller, ': ''rows'' does not take a cell array. Convert it with string().']);
  elseif ndims(A) > 2
    error([caller, ':rows'], [caller, ': ''rows'' takes only matrices.']);
  else
    items = A;
  end
end
