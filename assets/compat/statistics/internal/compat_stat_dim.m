function varargout = compat_stat_dim(caller, A, args)
  % Take one dimension off the front of args. Without one, dim is the first along which A has not length 1.
  if isempty(args) || compat_stat_is_word(args)
    dim = find([size(A), 0] ~= 1, 1);
    if dim > ndims(A)
      dim = 1;
    end
  elseif compat_stat_is_count(args{1}, 1)
    dim = double(args{1});
    args = args(2:end);
  else
    compat_stat_error(caller, 'the dimension must be one positive whole number.');
  end
  varargout = {dim, args};
end
