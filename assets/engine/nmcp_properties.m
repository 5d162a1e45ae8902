function groups = nmcp_properties(handles, types)
  % Reads all that can change how objects look. The result has a column for each group of like objects: their places
  % among the handles, the names of their properties, and a cell of values with a column for each object.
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
    values = cell(numel(names), numel(places));
    row = cell(1, numel(places));
    for k = 1:numel(names)
      [row{:}] = builtin('@graphics_object/get', group, names{k});
      values(k, :) = row;
    end
    groups(:, end + 1) = {places; names; values};
  end
end
