function varargout = comet(varargin)
  % Path of a moving point, drawn as it is at the end, since a saved figure cannot move.
  % comet(y), comet(x, y), comet(ax, x, y, tailShare)
  % Example:
  %   comet(cos(0:0.1:5), sin(0:0.1:5));
  [ax, args] = compat_given_axes(varargin);
  compat_comet(plot(ax, args{1:min(2, numel(args))}));
  varargout = {};
end
