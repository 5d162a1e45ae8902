function varargout = bubblelim(varargin)
  % Set or read the values that get the smallest and the largest bubble.
  % bubblelim(ax, [least greatest]), bubblelim(ax, 'auto'), bubblelim(ax, 'manual')
  % limits = bubblelim(ax), mode = bubblelim(ax, 'mode')
  % Example:
  %   bubblechart(1:3, 1:3, [1 5 9]);
  %   bubblelim([0 20]);
  [ax, args] = compat_given_axes(varargin);
  scale = compat_bubble_scale(ax);
  varargout = {};
  if isempty(args)
    varargout = {scale.limits};
  elseif isnumeric(args{1})
    scale.limits = compat_rising_pair('bubblelim', args{1});
    scale.mode = 'manual';
    compat_bubble_redraw(ax, scale);
  elseif strcmpi(args{1}, 'mode')
    varargout = {scale.mode};
  else
    scale.mode = compat_chart_word('The mode', args{1}, {'auto', 'manual'});
    compat_bubble_redraw(ax, scale);
  end
end
