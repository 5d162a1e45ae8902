function texts = compat_free_texts(parent)
  % A row of cells with the texts among the children of an axes, and in its visible groups.
  texts = cell(1, 0);
  children = get(parent, 'Children', 'native');
  if isempty(children)
    return
  end
  types = compat_each(children, 'Type');
  for k = reshape(find(strcmp(types, 'text') | strcmp(types, 'hggroup')), 1, [])
    if strcmp(types{k}, 'text')
      texts{end + 1} = children(k);
    elseif strcmp(get(children(k), 'Visible', 'native'), 'on') ...
        && ~strcmp(get(children(k), 'Tag', 'native'), 'compat_lettering')
      texts = [texts, compat_free_texts(children(k))];
    end
  end
end
