function home()
  % Do nothing, since there is no command window to scroll.
  % home()
  % Example:
  %   home();
  return
end
