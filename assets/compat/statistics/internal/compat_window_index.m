function [index, outside] = compat_window_index(first, last)
  % Return a matrix with the indices of one window in each column. A short window is padded where outside is true.
  steps = (0:max(last - first))';
  index = repmat(steps, 1, numel(first)) + first';
  outside = index - last' > 0;
  index(outside) = 1;
end
