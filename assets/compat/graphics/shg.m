function shg()
  % Show the current figure.
  % Example:
  %   shg();
  set(gcf(), 'Visible', 'on');
end
