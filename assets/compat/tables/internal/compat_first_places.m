function first = compat_first_places(codes)
  % The first place of each of the numbers 1 to n in a column, which may also hold NaN.
  places = flipud(reshape(find(~isnan(codes)), [], 1));
  first = zeros(max([0; codes(places)]), 1);
  if ~isempty(places)
    first(codes(places)) = places;
  end
end
