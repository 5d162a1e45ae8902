function codes = compat_recode(codes, places)
  % Replace each code k with places(k). NaN stays, and a place of 0 gives NaN.
  places = [NaN; places(:)];
  places(places == 0) = NaN;
  codes(isnan(codes)) = 0;
  codes = reshape(places(codes(:) + 1), size(codes));
end
