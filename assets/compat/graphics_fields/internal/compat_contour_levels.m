function levels = compat_contour_levels(Z, wanted, filled)
  % The levels of a contour plot, for their number, a vector of them, or [] for round ones.
  % Where they are chosen for a filled plot they start at the least value, so that all of it is filled.
  if ~isnumeric(wanted) || (~isempty(wanted) && ~isvector(wanted)) || any(isnan(wanted))
    error('graphics:data', 'The levels must be their number, or a vector of them. For a single level v, give [v v].');
  end
  wanted = double(wanted);
  if numel(wanted) > 1 || (isscalar(wanted) && (wanted < 1 || wanted ~= fix(wanted)))
    levels = unique(reshape(wanted, 1, []));
    return
  end
  range = compat_finite_range(Z);
  levels = zeros(1, 0);
  if isempty(range) || range(1) == range(2)
    return
  elseif isempty(wanted)
    levels = compat_round_steps(range, 12);
  else
    levels = range(1) + (1:wanted) / (wanted + 1) * (range(2) - range(1));
  end
  if filled
    levels = [range(1), levels(levels > range(1))];
  end
end
