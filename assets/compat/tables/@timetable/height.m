function count = height(TT)
  % The number of rows.
  count = size(TT, 1);
end
