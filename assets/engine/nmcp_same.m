function same = nmcp_same(a, b)
  % Compares what nmcp_pack made. Nelson's isequaln does not check the classes and sizes of what cells hold,
  % and reads past the end of the shorter, so those come first.
  same = numel(a) == numel(b);
  for k = 1:numel(a)
    same = same && builtin('isequaln', a{k}, b{k});
  end
end
