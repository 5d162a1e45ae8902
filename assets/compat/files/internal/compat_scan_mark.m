function [found, at] = compat_scan_mark(text, at, marks, allowed)
  % Move past one of the characters marks at each of the places at, or only at those that are allowed.
  here = text(at);
  found = logical(zeros(size(at)));
  for mark = marks
    found = found | here == mark;
  end
  if nargin > 3
    found = found & allowed;
  end
  at = at + double(found);
end
