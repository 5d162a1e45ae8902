function tf = compat_matches_indicator(caller, A, indicators)
  % Mark the elements of A that equal one of the indicators of a missing value, which may be of several classes.
  numeric = isnumeric(A) || islogical(A);
  if ~(numeric || ischar(A) || iscellstr(A) || isstring(A))
    compat_stat_error(caller, 'indicators are not supported for data of class %s.', class(A));
  end
  if ~iscell(indicators)
    indicators = {indicators};
  end
  tf = compat_false_like(A);
  for k = 1:numel(indicators)
    item = indicators{k};
    if isa(item, 'missing')
      tf = tf | compat_is_missing(A);
    elseif numeric ~= (isnumeric(item) || islogical(item))
      compat_stat_error(caller, 'an indicator of class %s cannot match data of class %s.', class(item), class(A));
    elseif numeric || ischar(A) && ischar(item)
      for place = 1:numel(item)
        tf = tf | A == item(place) | isnan(A) & isnan(item(place));
      end
    elseif ischar(item)
      tf = tf | strcmp(A, item);
    else
      for place = 1:numel(item)
        if ismissing(item(place))
          tf = tf | compat_is_missing(A);
        else
          tf = tf | strcmp(A, char(item(place)));
        end
      end
    end
  end
end
