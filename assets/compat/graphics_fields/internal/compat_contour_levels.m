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
    steps = 10 ^ floor(log10((range(2) - range(1)) / 12)) * [1 2 5 10 20];
    step = steps(find((range(2) - range(1)) ./ steps < 12, 1));
    counts = ceil(range(1) / step - 1e-9):floor(range(2) / step + 1e-9);
    levels = counts * step + 0;
    if step < 1
      % Dividing gives the double nearest to 0.3, which 3 * 0.1 is not.
      levels = counts / round(1 / step) + 0;
    end
  else
    levels = range(1) + (1:wanted) / (wanted + 1) * (range(2) - range(1));
  end
  if filled
    levels = [range(1), levels(levels > range(1))];
  end
end
