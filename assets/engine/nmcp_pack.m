function levels = nmcp_pack(values, handles)
  % Flattens a cell of values, for nmcp_same and nmcp_write. Each level of nesting gives a column of two: the count,
  % classes and sizes of its values, and a cell of those that hold no others. A call for each value would cost more than
  % drawing does. A graphics object becomes its place among the handles, and whatever else is not plain data becomes [].
  classes = {'double', 'char', 'cell', 'struct', 'logical', 'graphics_object', 'uint8', 'single', 'uint16', ...
    'uint32', 'uint64', 'int8', 'int16', 'int32', 'int64'};
  no = 0 > 1;
  levels = cell(2, 0);
  while ~isempty(values)
    codes = zeros(size(values));
    for code = 1:5
      codes = codes + code * cellfun('isclass', values, classes{code});
    end
    % Nelson takes a string for characters, and a class for any whose name it contains.
    odd = find(codes == 0 | codes > 5 | cellfun('isclass', values, 'string') | cellfun('isclass', values, 'sparse'));
    if ~isempty(odd)
      [plain, found] = nmcp_plain(values(odd), classes, handles);
      values(odd) = plain;
      codes(odd) = found;
    end
    sizes = [cellfun('size', values, 1), cellfun('size', values, 2)];
    counts = cellfun('prodofsize', values);
    nested = codes == 3 | codes == 4;
    holders = values(nested & counts > 0 | codes == 4);
    structs = find(codes(nested & counts > 0 | codes == 4) == 4);
    if ~isempty(structs) % the names of its fields, and then their values
      fields = nmcp_rows(cellfun('fieldnames', holders(structs), 'UniformOutput', no));
      held = nmcp_rows(cellfun('struct2cell', holders(structs), 'UniformOutput', no));
      holders(structs) = cellfun('horzcat', fields, held, 'UniformOutput', no);
      counts(codes == 4) = cellfun('prodofsize', holders(structs));
    end
    levels = [levels, {[numel(values), codes, sizes, counts]; values(~nested)}];
    values = nmcp_join(nmcp_rows(holders(~cellfun('isempty', holders))));
  end
end

function [plain, codes] = nmcp_plain(values, classes, handles)
  plain = values;
  codes = zeros(size(values));
  for k = 1:numel(values)
    value = values{k};
    kind = class(value);
    if strcmp(kind, 'string') && numel(value) ~= 1
      value = cellstr(value);
    elseif strcmp(kind, 'string') || endsWith(kind, 'OnOffSwitchState')
      value = char(value);
    elseif issparse(value)
      value = full(value);
    elseif isempty(find(strcmp(classes, kind), 1))
      value = [];
    end
    codes(k) = find(strcmp(classes, class(value)));
    if codes(k) == 6
      value = nmcp_places(value, handles);
    end
    plain{k} = value;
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
