function parts = compat_box_parts(box, whole, face, alpha, edge, width)
  % The parts for compat_fill_group that draw a box [left bottom right top] in an axes whose limits span whole pixels.
  parts = compat_shape_parts([box([1, 3, 3, 1]); box([2, 2, 4, 4])]', whole, face, alpha, edge, width, '-');
end
