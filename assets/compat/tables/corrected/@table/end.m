function last = end(T, position, count)
  % The last row or variable. Nelson asks the table for the end of T.x(end) too, and that is the last row.
  last = size(T, position);
end
