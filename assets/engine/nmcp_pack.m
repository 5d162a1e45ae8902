function chunks = nmcp_pack(values, handles)
  % Flattens a cell of values into a cell of arrays, which internal/figure/dump.go reads once nmcp_write has stored them.
  % It takes a whole level of nesting at a time, as a call for each value would cost more than drawing does.
  % A graphics object becomes its place among the handles, and whatever else is not plain data becomes [].
  classes = {'double', 'char', 'cell', 'struct', 'logical', 'graphics_object', 'uint8', 'single', 'uint16', ...
    'uint32', 'uint64', 'int8', 'int16', 'int32', 'int64'};
  no = 0 > 1;
  chunks = {};
  values = values(:);
  while ~isempty(values)
    found = cellfun('class', values, 'UniformOutput', no);
    codes = zeros(size(values));
    for code = 1:5
      codes(strcmp(found, classes{code})) = code;
    end
    for k = find(codes == 0)'
      values{k} = nmcp_plain(values{k}, classes);
      codes(k) = find(strcmp(classes, class(values{k})));
      if codes(k) == 6
        values{k} = nmcp_places(values{k}, handles);
      end
    end
    sizes = [cellfun('size', values, 1); cellfun('size', values, 2)];
    structs = codes == 4;
    if ~isempty(find(structs, 1)) % the names of its fields, and then their values
      values(structs) = cellfun('vertcat', cellfun('fieldnames', values(structs), 'UniformOutput', no), ...
        nmcp_columns(cellfun('struct2cell', values(structs), 'UniformOutput', no)), 'UniformOutput', no);
    end
    counts = cellfun('prodofsize', values);
    texts = codes == 2;
    nested = structs | codes == 3;
    apart = ~texts & ~nested & (counts > 4096 | codes > 6);
    chunks = [chunks, {[numel(values); codes; sizes; counts], double(nmcp_join(values(texts & counts > 0))), ...
      double(nmcp_join(values(~texts & ~nested & ~apart & counts > 0)))}, reshape(values(apart), 1, [])];
    values = nmcp_join(values(nested & counts > 0));
  end
end

function columns = nmcp_columns(arrays)
  free = cell(size(arrays));
  one = free;
  one(:) = {1};
  columns = cellfun('reshape', arrays, free, one, 'UniformOutput', 0 > 1);
end

function column = nmcp_join(arrays)
  column = [];
  if ~isempty(arrays)
    columns = nmcp_columns(arrays);
    column = vertcat(columns{:});
  end
end

function value = nmcp_plain(value, classes)
  kind = class(value);
  if strcmp(kind, 'string') && numel(value) ~= 1
    value = cellstr(value);
  elseif strcmp(kind, 'string') || endsWith(kind, 'OnOffSwitchState')
    value = char(value);
  elseif strncmp(kind, 'sparse', 6)
    value = full(value);
  elseif isempty(find(strcmp(classes, kind), 1))
    value = [];
  end
end

function places = nmcp_places(objects, handles)
  places = zeros(size(objects));
  for k = 1:numel(objects)
    place = find(handles == objects(k), 1);
    if ~isempty(place)
      places(k) = place;
    end
  end
end
