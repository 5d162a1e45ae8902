function found = compat_among(handles, others)
  % Tell which of a row of cells with graphics handles are in another.
  found = false(size(handles));
  if ~isempty(others)
    others = vertcat(others{:});
    for k = 1:numel(handles)
      found(k) = ~isempty(find(others == handles{k}, 1));
    end
  end
end
