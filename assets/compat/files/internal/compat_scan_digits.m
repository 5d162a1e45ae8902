function [value, at, count] = compat_scan_digits(text, at, most)
  % Read a run of at most so many digits at each of the places at, and move past it.
  value = zeros(size(at));
  start = at;
  for k = 1:most
    digit = double(text(at)) - 48;
    more = double(digit >= 0 & digit <= 9);
    if ~any(more)
      break
    end
    value = value + more .* (9 * value + digit);
    at = at + more;
  end
  count = at - start;
end
