function [x, y, index] = compat_plane_points(caller, args)
  % Return the distinct points of (x, y) or of a two-column matrix, sorted by x and then y, and their first places.
  if numel(args) == 1 && size(args{1}, 2) == 2
    args = {args{1}(:, 1), args{1}(:, 2)};
  end
  if numel(args) ~= 2 || numel(args{1}) ~= numel(args{2})
    error([caller, ':points'], [caller, ': give x and y of one length, or a matrix of two columns. ', ...
      'Three dimensions are not supported.']);
  end
  x = double(reshape(args{1}, [], 1));
  y = double(reshape(args{2}, [], 1));
  if ~all(isfinite([x; y])) || ~isreal([x; y]) || numel(x) < 3
    error([caller, ':points'], [caller, ': there must be three or more points, all real and finite.']);
  end
  index = compat_stable_order(y, 'ascend');
  index = index(compat_stable_order(x(index), 'ascend'));
  index = index([true; diff(x(index)) ~= 0 | diff(y(index)) ~= 0]);
  x = x(index);
  y = y(index);
end
