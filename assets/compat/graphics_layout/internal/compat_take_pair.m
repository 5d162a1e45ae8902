function [args, value] = compat_take_pair(args, name)
  % Take the pair with this name, in any case, out of a list of arguments. value is [] if there is none.
  value = [];
  for k = numel(args) - 1:-1:1
    if (ischar(args{k}) || isa(args{k}, 'string')) && isequal(strcmpi(args{k}, name), true)
      value = args{k + 1};
      args(k:k + 1) = [];
      return
    end
  end
end
