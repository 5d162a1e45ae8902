function data = compat_axis_data(ruler, values, areLimits)
  % Numbers along an axis as the dates, durations or categories that they stand for.
  data = values;
  if ~isfield(ruler, 'kind')
    return
  elseif strcmp(ruler.kind, 'datetime')
    % A serial date number is good to some microseconds only.
    data = datetime(round((values - 719529) * 864e5) / 1000, 'ConvertFrom', 'posixtime');
  elseif strcmp(ruler.kind, 'duration')
    data = seconds(values);
    data.Format = ruler.unit;
  else
    if areLimits
      values = [ceil(values(1)), floor(values(2))];
    end
    places = min(max(round(values), 1), numel(ruler.categories));
    data = categorical(ruler.categories(places), ruler.categories);
  end
end
