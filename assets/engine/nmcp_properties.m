function groups = nmcp_properties(handles, types)
  % Reads all that can change how objects look. The result has a column for each group of like objects: their places
  % among the handles, the names of their properties, and a cell of their values, one property after another.
  % Neither engine tells whether a figure has changed, so this serves to tell that too.
  unread = {'UserData', 'Parent', 'Children', 'Title', 'Subtitle', 'XLabel', 'YLabel', 'ZLabel', 'Layout', 'Type'};
  groups = cell(3, 0);
  if isnumeric(handles)
    for k = 1:numel(handles)
      values = get(handles(k));
      values = rmfield(values, intersect(lower(unread), fieldnames(values)));
      groups(:, k) = {k; fieldnames(values); struct2cell(values)};
    end
    return
  end
  left = 1:numel(handles);
  while ~isempty(left)
    alike = strcmp(types(left), types{left(1)});
    places = left(alike);
    left = left(~alike);
    group = handles(places);
    names = properties(group(1));
    names = names(~endsWith(names, [unread, {'Fcn', 'Callback'}]) | strcmp(names, 'NumberTitle'));
    if strcmp(types{places(1)}, 'contour') && isprop(group(1), 'FillBelowLevel')
      names{end + 1} = 'FillBelowLevel'; % which properties does not list
    end
    if numel(places) == 1 % one call for all of its properties
      getters = names;
      getters(:) = {'@graphics_object/get'};
      objects = names;
      objects(:) = {group};
      values = cellfun('builtin', getters, objects, names, 'UniformOutput', 0 > 1);
      groups = [groups, {places; names; reshape(values, 1, [])}];
      continue
    end
    rows = cell(size(names));
    for k = 1:numel(names)
      rows{k} = {builtin('@graphics_object/get', group, names{k})};
      if numel(rows{k}) ~= numel(places)
        rows{k} = nmcp_get(group, names{k});
      end
    end
    groups = [groups, {places; names; [rows{:}]}];
  end
end
