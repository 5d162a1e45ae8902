function count = width(TT)
  % The number of variables.
  count = size(TT, 2);
end
