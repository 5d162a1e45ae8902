function [ax, args] = compat_target(args)
  % Take a leading axes, or an array of them, out of a list of arguments. With none, ax is the current axes.
  if isempty(args) || ~isa(args{1}, 'graphics_object')
    ax = gca();
    return
  end
  ax = args{1};
  args = args(2:end);
  valid = isgraphics(ax, 'axes');
  if ~all(valid(:))
    error('graphics:handle', 'The first input must be an axes that has not been deleted.');
  end
end
