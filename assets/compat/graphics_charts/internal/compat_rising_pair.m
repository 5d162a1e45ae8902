function pair = compat_rising_pair(caller, pair)
  % Check that limits are two numbers in rising order, and give them as a row.
  if ~(isnumeric(pair) && numel(pair) == 2 && pair(1) < pair(2))
    compat_chart_error(caller, 'the limits must be two numbers, the second greater than the first.');
  end
  pair = double(pair(:)');
end
