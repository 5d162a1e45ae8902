function [found, at] = compat_scan_mark(text, at, marks, allowed)
  % Move past one of the characters marks at each of the places at, or only at those that are allowed.
  found = logical(zeros(size(at)));
  if nargin < 4
    allowed = true;
  end
  if ~any(allowed)
    return
  end
  here = text(at);
  for mark = marks
    found = found | here == mark;
  end
  found = found & allowed;
  at = at + double(found);
end
