function location = compat_legend_location(text)
  % The full name of a legend's Location, from any case, initials such as 'NW' or a beginning, or '' if it is none.
  names = {'north', 'south', 'east', 'west', 'northeast', 'northwest', 'southeast', 'southwest', 'best'};
  initials = {'n', 's', 'e', 'w', 'ne', 'nw', 'se', 'sw', 'b'};
  names = [names, strcat(names, 'outside'), {'none', 'layout'}];
  text = lower(char(text));
  found = find(strcmp([initials, strcat(initials, 'o')], text), 1);
  if isempty(found)
    location = compat_property_name(text(text ~= ' '), names);
  else
    location = names{found};
  end
end
