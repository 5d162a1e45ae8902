function count = datenum(d)
  % The lengths in days.
  count = days(d);
end
