function varargout = join(A, B, varargin)
  % Add to each row of A the variables of the one row of B that has its key. The options are those of innerjoin.
  options = compat_join_options('join', struct(), varargin, {inputname(1), inputname(2)});
  options.MergeKeys = true;
  [T, ia, ib] = compat_join('join', A, B, 'left', options);
  if any(ib == 0) || numel(ia) > size(A, 1)
    error('join: each key of the left table must be in exactly one row of the right. See innerjoin and outerjoin.');
  end
  [~, order] = sort(ia);
  varargout = {T(order, :), ib(order)};
end
