function location = compat_colorbar_location(text)
  % The full name of a place for a colour bar.
  names = {'eastoutside', 'westoutside', 'northoutside', 'southoutside', 'east', 'west', 'north', 'south', ...
    'manual', 'layout', 'vertical', 'horizontal'};
  location = compat_property_name(char(text), names);
  switch location
    case ''
      error('graphics:colorbar', ['''', char(text), ''' is not a place for a colour bar. Use north, south, east ', ...
        'or west, with or without ''outside''.']);
    case {'vertical', 'layout'}
      location = 'eastoutside';
    case 'horizontal'
      location = 'southoutside';
  end
end
