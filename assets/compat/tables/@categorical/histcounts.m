function varargout = histcounts(c, names)
  % Count the elements of each category, or of some named ones, as a row.
  if nargin > 1
    c = setcats(c, names);
  end
  counts = countcats(c(:))';
  names = categories(c)';
  varargout = {counts, names};
end
