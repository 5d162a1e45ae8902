function compat_reorder(h, wanted)
  % Put the children that get lists, newest first, in another order.
  children = compat_children(h);
  places = zeros(1, numel(wanted));
  for k = 1:numel(wanted)
    place = find(children == wanted(k), 1);
    if ~isempty(place)
      places(k) = place;
    end
  end
  sorted = sort(places);
  if numel(wanted) < numel(compat_listed_children(h, false)) || any(diff([0, sorted]) == 0)
    error('graphics:value', 'Children may only be set to the same objects in another order.');
  end
  order = 1:numel(children);
  order(sorted) = places(end:-1:1);
  set(h, 'native', 'Children', children(order));
end
