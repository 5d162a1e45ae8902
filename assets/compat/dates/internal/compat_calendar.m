function c = compat_calendar(caller, months, dayCounts)
  % Make a calendarDuration. Its values are complex, with the months as the real part and the days as the imaginary.
  if ~isnumeric(months) || ~isnumeric(dayCounts) || any(months(:) ~= fix(months(:))) || ...
     any(dayCounts(:) ~= fix(dayCounts(:)))
    error([caller, ': calendar units must be whole numbers. Use days or hours for a fraction.']);
  end
  c = class(struct('values', double(months) + 1i * double(dayCounts)), 'calendarDuration');
end
