function [points, levels, starts] = compat_contour_lines(C)
  % A contour matrix with NaN in place of each line's heading, the level of each column, and where the headings are.
  starts = zeros(1, size(C, 2));
  count = 0;
  k = 1;
  while k <= size(C, 2)
    count = count + 1;
    starts(count) = k;
    k = k + abs(C(2, k)) + 1;
  end
  starts = starts(1:count);
  heading = zeros(1, size(C, 2));
  heading(starts) = 1;
  levels = C(1, starts(cumsum(heading)));
  points = C;
  points(:, starts) = NaN;
end
