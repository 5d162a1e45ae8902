function varargout = bubblesize(varargin)
  % Set or read the diameters, in points, of the smallest and the largest bubble.
  % bubblesize(ax, [least greatest]), range = bubblesize(ax)
  % Example:
  %   bubblechart(1:3, 1:3, [1 5 9]);
  %   bubblesize([5 20]);
  [ax, args] = compat_given_axes(varargin);
  scale = compat_bubble_scale(ax);
  varargout = {};
  if ~isempty(args)
    scale.diameters = compat_rising_pair('bubblesize', args{1});
    compat_bubble_redraw(ax, scale);
  elseif isempty(scale.diameters)
    varargout = {[4, max(8, min(50, 0.12 * min(compat_axes_pixels(ax))))]};
  else
    varargout = {scale.diameters};
  end
end
