function blocks = compat_window_blocks(first, last)
  % Split the windows into runs whose values fit in a modest matrix. Each column is the first and last of a run.
  most = max(floor(2 ^ 19 / (max(last - first) + 1)), 1);
  starts = 1:most:numel(first);
  blocks = [starts; min(starts + most - 1, numel(first))];
end
