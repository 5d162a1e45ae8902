function [fig, args] = compat_figure_argument(args)
  % Take a leading graphics object out of a list of arguments, and give its figure. With none, fig is the current one.
  if ~isempty(args) && isa(args{1}, 'graphics_object')
    fig = compat_figure_of(args{1});
    args = args(2:end);
  else
    fig = gcf();
  end
end
