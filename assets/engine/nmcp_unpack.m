function value = nmcp_unpack(file, handles)
  % Reads a list of values that internal/redraw/plan.go wrote, and returns the last, which holds the others.
  % Each has a class, a size and a count of numbers. Those of a cell or a struct are places in the list.
  classes = {'double', 'char', 'cell', 'struct', 'logical', 'graphics_object', 'uint8', 'single', 'uint16', ...
    'uint32', 'uint64', 'int8', 'int16', 'int32', 'int64'};
  total = fread(file, 1, 'double');
  heads = reshape(fread(file, 5 * total, 'double'), 5, total)';
  values = cell(1, total);
  for k = 1:total
    code = heads(k, 1);
    shape = heads(k, 2:4);
    data = [];
    if heads(k, 5) > 0 && code == 7
      data = fread(file, heads(k, 5), 'uint8');
    elseif heads(k, 5) > 0
      data = fread(file, heads(k, 5), 'double');
    end
    if code == 1
      value = data;
    elseif code == 2
      value = char(data);
    elseif code == 3
      value = values(data);
    elseif code == 4 && isempty(values{data(1)})
      value = struct();
      shape = [1 1 1];
    elseif code == 4 % the names of its fields, and their values
      value = cell2struct(values{data(2)}, values{data(1)}, 1);
    elseif code == 6
      value = handles(data);
    else
      value = feval(classes{code}, data);
    end
    if shape(3) == 1
      shape = shape(1:2);
    end
    value = reshape(value, shape);
    values{k} = value;
  end
end
