function starts = strfind(values, pattern)
  % Find where a row of logical values holds a pattern.
  starts = strfind(double(values), pattern);
end
