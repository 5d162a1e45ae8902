function fig = gcf()
  % Return the current figure, opening one if there is none.
  % Example:
  %   fig = gcf();
  if isempty(get(groot(), 'CurrentFigure', 'native'))
    figure();
  end
  fig = builtin('gcf');
end
