function movegui(varargin)
  % Accept a place on the screen for a figure, which makes no difference to what it shows.
  % movegui(position) or movegui(fig, position)
  % Example:
  %   movegui(gcf(), 'center');
  narginchk(0, 2);
end
