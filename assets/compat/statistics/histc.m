function varargout = histc(X, edges, varargin)
  % Count the values with edges(k) <= X < edges(k + 1); the last count is of those that equal the last edge.
  % N = histc(X, edges) counts a vector or each column, and histc(X, edges, dim) along a dimension.
  % [N, bin] = histc(...) also gives the bin of each value, or 0 for one in no bin.
  % Example:
  %   histc([1 2 2 3 5], 1:5)
  X = compat_stat_numbers('histc', X, 'real');
  [dim, args] = compat_stat_dim('histc', X, varargin);
  compat_stat_no_more('histc', args);
  if isscalar(X) && isempty(varargin)
    dim = 2;
  end
  count = numel(edges);
  edges = compat_check_edges('histc', [reshape(edges, 1, []), edges(end)]);
  bin = compat_bin_index(X, edges, 'left');
  [slots, layout] = compat_to_columns(bin, dim);
  inside = slots > 0;
  if ~isempty(slots)
    slots = slots + count * (0:size(slots, 2) - 1);
  end
  N = compat_tally(slots(inside), 1, count * size(slots, 2));
  N = compat_from_columns(reshape(N, count, size(slots, 2)), layout);
  varargout = {N, bin};
end
