function last = end(x, position, count)
  % The last index of one of count subscripts.
  sizes = [size(x), ones(1, count)];
  last = sizes(position);
  if position == count
    last = prod(sizes(position:end));
  end
end
