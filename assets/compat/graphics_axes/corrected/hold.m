function hold(varargin)
  % Keep what an axes shows when the next plot is made, or stop keeping it.
  % hold('on'), hold('all'), hold('off'), or hold to change over, each with one or more axes first
  % Example:
  %   plot(1:3);
  %   hold('on');
  %   plot(3:-1:1);
  [ax, args] = compat_target(varargin);
  for k = 1:numel(ax)
    if isempty(args)
      held = ~strcmp(get(ax(k), 'NextPlot', 'native'), 'add');
    else
      held = ~strcmp(compat_word('hold', args{1}, {'on', 'off', 'all'}), 'off');
    end
    if held
      compat_take_clear_next(compat_figure_of(ax(k)));
    end
    modes = {'replace', 'add'};
    compat_set_axes(ax(k), compat_state(ax(k)), 'NextPlot', modes{1 + held}, true);
  end
end
