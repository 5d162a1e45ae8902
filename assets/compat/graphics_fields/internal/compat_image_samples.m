function [index, edges] = compat_image_samples(centres, count, limits, most)
  % Which of count pixels lie within limits, in rising order, and their edges. Beyond most they are thinned.
  span = compat_image_span(centres, count);
  step = (span(2) - span(1)) / count;
  reach = sort((limits - span(1)) / step);
  reach = [max(floor(reach(1) + 1e-9), 0), min(ceil(reach(2) - 1e-9), count)];
  [index, edges] = deal([], []);
  if reach(2) > reach(1)
    places = linspace(reach(1), reach(2), min(reach(2) - reach(1), most) + 1);
    if step < 0
      places = places(end:-1:1);
    end
    index = ceil((places(1:end - 1) + places(2:end)) / 2);
    edges = span(1) + step * places;
  end
end
