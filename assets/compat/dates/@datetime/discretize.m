function varargout = discretize(x, edges)
  % The bin of each time, for a list of edges or for one duration as their width.
  [bins, edges] = compat_time_bins(x, edges);
  bins = double(bins);
  varargout = {bins, edges};
end
