function [x, y, waist] = compat_box_outline(box, place, width, notched)
  % The corners of a box as columns, and half the length of its median line.
  waist = width / 2 / (1 + notched);
  levels = [box.quartiles(1); box.quartiles(2); box.quartiles(2); box.quartiles(2); box.quartiles(3)];
  if notched
    levels([2, 4]) = box.notch;
  end
  half = [width / 2; width / 2; waist; width / 2; width / 2];
  x = place + [-half; half];
  y = [levels; levels(end:-1:1, 1)];
end
