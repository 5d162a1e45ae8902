function count = compat_civil_days(years, months, monthDays)
  % Count the days from 1 January 1970 to dates of the Gregorian calendar. Months and days may run over.
  % Years are counted from March, which puts the leap day last.
  carry = floor((months - 3) / 12);
  years = years + carry;
  months = months - 3 - 12 * carry;
  count = 365 * years + floor(years / 4) - floor(years / 100) + floor(years / 400) + ...
          floor((153 * months + 2) / 5) + monthDays - 719469;
end
