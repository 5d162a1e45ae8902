function [h, found] = compat_open_handles(numbers)
  % The objects that numbers stand for, and which numbers stand for one. See compat_handle.
  if isa(numbers, 'graphics_object')
    h = numbers;
    found = isgraphics(h);
    return
  elseif ~isnumeric(numbers)
    error('graphics:handle', ['A graphics object was expected, not a ', class(numbers), '.']);
  end
  known = [groot(); get(groot(), 'Children', 'native')];
  values = compat_each(known(2:end), 'Number');
  values = [0, values{:}];
  places = zeros(size(numbers));
  for k = 1:numel(values)
    places(numbers == values(k)) = k;
  end
  found = places > 0;
  h = known(places(found));
end
