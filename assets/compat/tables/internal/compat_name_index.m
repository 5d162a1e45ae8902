function places = compat_name_index(wanted, names)
  % The place of each of a cell of texts among some distinct names, or 0, as a column.
  places = zeros(numel(wanted), 1);
  if numel(wanted) <= 8
    for k = 1:numel(wanted) * ~isempty(names)
      places(k) = max([0, find(strcmp(wanted{k}, names), 1)]);
    end
  elseif ~isempty(names)
    ranks = compat_ranks([names(:); wanted(:)]);
    known = zeros(max(ranks), 1);
    known(ranks(1:numel(names))) = 1:numel(names);
    places = known(ranks(numel(names) + 1:end));
  end
end
