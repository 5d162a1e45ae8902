function column = compat_blank_rows(like, count)
  % The rows with which a table variable grows: zeros, missing values or empty cells.
  sizes = [count, size(like, 2)];
  if compat_is_wrapped(like)
    column = compat_rewrap(like, NaN(sizes));
    if isa(like, 'duration')
      column = compat_rewrap(like, zeros(sizes));
    end
  elseif isstring(like)
    column = repmat(string(NaN), sizes);
  elseif iscellstr(like)
    column = repmat({''}, sizes);
  elseif iscell(like)
    column = cell(sizes);
  else
    column = cast(zeros(sizes), class(like));
  end
end
