function values = colon(first, step, last)
  % Make a range. Nelson's own takes a negative step for zero.
  if nargin < 3
    values = builtin('colon', first, step);
  elseif step < 0
    compat_used('colon');
    values = uint8(first) - uint8(0:-double(step):double(first) - double(last));
  else
    values = builtin('colon', first, step, last);
  end
end
