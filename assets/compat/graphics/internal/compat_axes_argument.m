function [ax, args] = compat_axes_argument(args)
  % Take a leading axes, or a 'Parent' pair, out of a list of arguments. With neither, ax is [].
  ax = [];
  if ~isempty(args) && isa(args{1}, 'graphics_object') && numel(args{1}) == 1 && isgraphics(args{1}, 'axes')
    ax = args{1};
    args = args(2:end);
  end
  for k = numel(args) - 1:-1:1
    if isa(args{k + 1}, 'graphics_object') && strcmpi(args{k}, 'Parent')
      ax = args{k + 1};
      args(k:k + 1) = [];
      return
    end
  end
end
