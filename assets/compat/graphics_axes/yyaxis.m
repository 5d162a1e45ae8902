function yyaxis(varargin)
  % Give an axes a second y axis, and choose the side that later plots, ylabel, ylim and yticks go to.
  % yyaxis('left'), yyaxis('right') or yyaxis(ax, side). Both are in ax.YAxis.
  % Example:
  %   yyaxis('left');
  %   plot(1:3);
  %   yyaxis('right');
  %   plot([300 100 200]);
  [ax, args] = compat_target(varargin);
  if numel(args) ~= 1 || ~isscalar(ax)
    error('graphics:option', 'yyaxis: the inputs are one axes, if any, and ''left'' or ''right''.');
  end
  side = compat_word('yyaxis', args{1}, {'left', 'right'});
  state = compat_state(ax);
  if isfield(state, 'left')
    ax = state.left;
  elseif ~isfield(state, 'right')
    compat_add_overlay(ax);
  end
  compat_activate_side(ax, side);
end
