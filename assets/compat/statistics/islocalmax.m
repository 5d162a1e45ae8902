function varargout = islocalmax(A, varargin)
  % Mark the local maxima of a vector or of each column. NaN is left out, and the ends are never marked.
  % tf = islocalmax(A) or islocalmax(A, dim)
  % [tf, prominence] = islocalmax(...) also gives how far each one stands out from its surroundings.
  % Options: 'MinProminence', 'MinSeparation', 'MaxNumExtrema' (the most prominent are kept), 'SamplePoints',
  % and 'FlatSelection' ('center', 'first', 'last' or 'all').
  % Example:
  %   islocalmax([1 3 2 5 0 4 1], 'MinProminence', 2)
  [tf, prominence] = compat_local_maxima('islocalmax', compat_stat_numbers('islocalmax', A, 'real'), varargin);
  varargout = {tf, prominence};
end
