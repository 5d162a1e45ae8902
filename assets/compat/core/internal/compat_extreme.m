function outputs = compat_extreme(name, A, args)
  % Do the work of max or min, and return the outputs in a cell.
  if numel(args) == 1 || ~isempty(args) && ~isequal(size(args{1}), [0, 0])
    outputs = {compat_extreme_of_pair(name, A, args{1}, args(2:end))};
    return
  end
  args = args(2:end);
  whole = compat_stat_is_word(args, {'all'});
  [dims, args] = compat_stat_dims(name, A, args);
  flags = compat_flags(name, args, {'omitnan', 'includenan', 'linear'});
  if isempty(A)
    shape = [size(A), ones(1, dims(end) - ndims(A))];
    shape(dims) = double(shape(dims) > 0);
    if whole
      shape = [0, 0];
    end
    outputs = {reshape(A, shape), zeros(shape)};
    return
  end
  [X, layout] = compat_to_columns(A, dims);
  [extreme, index] = feval(name, X, [], 1);
  if flags.includenan && isfloat(X)
    [found, first] = max(double(isnan(X)), [], 1);
    extreme(found > 0) = NaN;
    index = compat_where(index, found > 0, first);
  end
  if flags.linear
    places = compat_to_columns(reshape(1:numel(A), size(A)), dims);
    index = reshape(places(index + size(X, 1) * (0:size(X, 2) - 1)), 1, []);
  end
  outputs = {compat_from_columns(extreme, layout), compat_from_columns(index, layout)};
end

function C = compat_extreme_of_pair(name, A, B, args)
  if ~isempty(args) && ~compat_stat_is_word(args)
    compat_stat_error(name, 'with a dimension, the second argument must be [].');
  end
  flags = compat_flags(name, args, {'omitnan', 'includenan'});
  if issparse(B)
    C = compat_sparse_binary(name, A, B);
    return
  end
  [A, B] = compat_broadcast(name, A, B);
  if isempty(A)
    C = A;
    return
  end
  C = feval(name, A, B);
  if flags.includenan && isfloat(C)
    C(isnan(A) | isnan(B)) = NaN;
  end
end
