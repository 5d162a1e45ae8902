function joined = nmcp_join(arrays)
  % Sets the arrays in a cell side by side. Nelson's time for that grows with the square of their number.
  while numel(arrays) > 32
    count = numel(arrays);
    parts = cell(1, ceil(count / 16));
    for k = 1:numel(parts)
      places = 16 * k - 15:16 * k;
      some = arrays(places(places <= count));
      parts{k} = [some{:}];
    end
    arrays = parts;
  end
  joined = [arrays{:}];
end
