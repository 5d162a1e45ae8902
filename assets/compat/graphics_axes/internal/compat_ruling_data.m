function pairs = compat_ruling_data(k, other, places, fractions)
  % XData and YData for strokes at places along axis k, 1 or 2, between two fractions of the box along the other.
  % Inf parts them, since on a log axis Nelson draws NaN.
  across = other.ends(1) + abs(other.reversed - fractions) * diff(other.ends);
  if other.isLog
    across = 10 .^ across;
  end
  data = {zeros(1, 0), zeros(1, 0)};
  if ~isempty(places)
    data = {reshape([1; 1; 1] * places, 1, []), reshape([across, Inf]' * ones(1, numel(places)), 1, [])};
  end
  pairs = {'XData', data{k}, 'YData', data{3 - k}};
end
