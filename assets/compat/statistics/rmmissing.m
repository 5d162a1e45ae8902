function varargout = rmmissing(A, varargin)
  % Remove the missing values of a vector, or the rows of a matrix that hold one.
  % R = rmmissing(A), or rmmissing(A, 2) to remove columns.
  % [R, removed] = rmmissing(...) also marks what was removed.
  % Options: 'MinNumMissing' (how many a row needs to be removed), and 'MissingLocations' (a logical mask).
  % Example:
  %   rmmissing([1 NaN 3])
  [dim, args] = compat_stat_dim('rmmissing', A, varargin);
  options = compat_stat_options('rmmissing', args, struct('MinNumMissing', 1, 'MissingLocations', []));
  if isempty(options.MissingLocations)
    marks = compat_is_missing(A);
  else
    marks = compat_stat_locations('rmmissing', 'MissingLocations', options.MissingLocations, A);
  end
  [R, removed] = compat_drop_marked('rmmissing', A, marks, dim, options.MinNumMissing);
  varargout = {R, removed};
end
