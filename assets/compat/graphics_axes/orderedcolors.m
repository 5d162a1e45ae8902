function colors = orderedcolors(name)
  % Return the colours of a palette for series, as rows of red, green and blue.
  % orderedcolors('gem') or orderedcolors('gem12'). MATLAB's other palettes give these, with a notice.
  % Example:
  %   colors = orderedcolors('gem');
  colors = compat_palette(char(name));
  if isempty(colors)
    error('graphics:color', ['orderedcolors: ''', char(name), ''' is not a palette. Use ''gem'' or ''gem12''.']);
  end
end
