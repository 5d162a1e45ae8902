function [dims, args] = compat_stat_dims(caller, A, args)
  % Take the dimensions to reduce off the front of args: one, several, or 'all'. They are returned in order.
  if ~isempty(args) && ~compat_stat_is_word(args)
    dims = args{1};
    valid = isnumeric(dims) && isvector(dims) && ~isempty(dims) && all(isfinite(dims) & dims >= 1 & dims == fix(dims));
    if valid && ~isscalar(dims)
      dims = sort(reshape(dims, 1, []));
      valid = all(dims(2:end) > dims(1:end - 1));
    end
    if ~valid
      compat_stat_error(caller, 'the dimension must be a positive whole number, a vector of distinct ones or ''all''.');
    end
    dims = double(dims);
    args = args(2:end);
  elseif compat_stat_is_word(args, {'all'})
    dims = 1:ndims(A);
    args = args(2:end);
  elseif isequal(size(A), [0, 0])
    dims = [1, 2];
  else
    dims = compat_stat_dim(caller, A, {});
  end
end
