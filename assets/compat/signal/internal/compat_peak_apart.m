function kept = compat_peak_apart(places, heights, distance)
  % Mark the peaks that remain when each, from the highest down, removes the others within distance of it.
  first = compat_count_below(places, places - distance, false) + 1;
  last = compat_count_below(places, places + distance, true);
  kept = ones(size(places));
  for k = compat_stable_order(heights, 'descend')'
    if kept(k)
      kept(first(k):last(k)) = 0;
      kept(k) = 1;
    end
  end
  kept = kept > 0;
end
