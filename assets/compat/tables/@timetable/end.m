function last = end(TT, position, count)
  % The last row or variable.
  last = size(TT, position);
end
