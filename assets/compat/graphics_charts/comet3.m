function varargout = comet3(varargin)
  % Path of a moving point in three dimensions, drawn as it is at the end.
  % comet3(z), comet3(ax, x, y, z, tailShare)
  % Example:
  %   comet3(cos(0:0.1:9), sin(0:0.1:9), 0:0.1:9);
  [ax, args] = compat_given_axes(varargin);
  if numel(args) == 1
    args = {1:numel(args{1}), 1:numel(args{1}), args{1}};
  end
  compat_comet(plot3(ax, args{1:min(3, numel(args))}));
  varargout = {};
end
