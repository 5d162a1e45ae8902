function count = numel(TT)
  % The number of rows times the number of variables.
  count = prod(size(TT));
end
