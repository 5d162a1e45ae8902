function same = nmcp_same(a, b)
  % Compares two flat cells. Given whole cells, Nelson's isequaln does not check
  % the sizes of what they hold, and reads past the end of the shorter.
  same = numel(a) == numel(b) && all(cellfun(@isequaln, a, b));
end
