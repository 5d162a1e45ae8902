function [ax, args] = compat_given_axes(args)
  % Take a leading axes out of a list of arguments; without one, it is the current axes.
  [ax, args] = compat_axes_argument(args);
  if isempty(ax)
    ax = gca();
  end
end
