function box(varargin)
  % Show or hide the top and right sides of the frame of an axes.
  % box('on'), box('off'), or box to change over, each with one or more axes first
  % Example:
  %   plot(1:3);
  %   box('off');
  [ax, args] = compat_target(varargin);
  for k = 1:numel(ax)
    if isempty(args)
      word = strcmp(get(ax(k), 'Box'), 'off');
    else
      word = args{1};
    end
    set(ax(k), 'Box', compat_word('box', word, {'on', 'off'}));
  end
end
