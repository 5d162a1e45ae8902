function ax = gca(fig)
  % Return the current axes, making one if there is none.
  % gca(fig) does so for another figure.
  % Example:
  %   ax = gca();
  if nargin == 0
    fig = gcf();
  end
  ax = get(compat_handle(fig), 'CurrentAxes', 'native');
  if isempty(ax) || ~isgraphics(ax, 'axes')
    ax = axes('Parent', fig);
  elseif nargin == 0
    ax = builtin('gca');
  end
end
