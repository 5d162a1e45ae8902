function commandwindow()
  % Do nothing, since there is no command window to raise.
  % commandwindow()
  % Example:
  %   commandwindow();
  return
end
