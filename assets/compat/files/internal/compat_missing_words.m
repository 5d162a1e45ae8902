function words = compat_missing_words()
  % The ways in which programs write a missing number or time.
  words = {'', 'NaN', 'nan', 'NAN', 'NA', 'N/A', 'n/a', '#N/A', 'null', 'NULL', 'None', 'NaT', '-'};
end
