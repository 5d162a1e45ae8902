function saved = compat_begin_paint(fig)
  % Finish a figure and prepare it to be painted. compat_end_paint takes the preparations back.
  compat_finish(fig);
  saved = struct('current', get(fig, 'CurrentAxes', 'native'), 'backdrop', []);
  colour = get(fig, 'Color', 'native');
  children = compat_children(fig);
  % Nelson saves on white, which is right only for the grey that a figure starts with.
  if isnumeric(colour) && ~all(colour == 0.94) && ~all(colour == 1)
    saved.backdrop = axes('native', fig, 'Position', [-0.1 -0.1 1.2 1.2], 'Color', colour, 'XTick', [], 'YTick', []);
    set(fig, 'native', 'Children', [saved.backdrop; children]);
  end
  % Nelson paints the current axes after all others, and so over an inset or a second y axis.
  if numel(children) > 1 || ~isempty(saved.backdrop)
    last = children(isgraphics(children, 'axes'));
    if ~isempty(last)
      set(fig, 'native', 'CurrentAxes', last(end));
    end
  end
end
