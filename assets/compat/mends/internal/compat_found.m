function index = compat_found(index)
  % Turn a mask that selects nothing into an empty list of places. Nelson mishandles such a mask left of =.
  if islogical(index) && ~any(index(:))
    index = zeros(1, 0);
  end
end
