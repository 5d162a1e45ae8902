function varargout = islocalmin(A, varargin)
  % Mark the local minima of a vector or of each column. NaN is left out, and the ends are never marked.
  % tf = islocalmin(A) or islocalmin(A, dim)
  % [tf, prominence] = islocalmin(...) also gives how far each one stands out from its surroundings.
  % Options: 'MinProminence', 'MinSeparation', 'MaxNumExtrema' (the most prominent are kept), 'SamplePoints',
  % and 'FlatSelection' ('center', 'first', 'last' or 'all').
  % Example:
  %   islocalmin([1 3 2 5 0 4 1], 'MinProminence', 2)
  [tf, prominence] = compat_local_maxima('islocalmin', -compat_stat_numbers('islocalmin', A, 'real'), varargin);
  varargout = {tf, prominence};
end
