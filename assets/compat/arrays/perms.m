function P = perms(v)
  % Give all the orders of the elements of a vector, one in each row.
  % P = perms(v) has them in reverse dictionary order of the places in v.
  % Example:
  %   perms([2 4 6])
  narginchk(1, 1);
  if numel(v) > 11
    error('perms:size', 'perms: more than 11 elements have too many orders to hold. Draw some with randperm.');
  end
  places = zeros(1, 0);
  for n = 1:numel(v)
    count = size(places, 1);
    blocks = cell(n, 1);
    for first = 1:n
      blocks{n + 1 - first} = [repmat(first, count, 1), places + (places >= first)];
    end
    places = vertcat(blocks{:});
  end
  P = reshape(v(places(:)), size(places));
end
