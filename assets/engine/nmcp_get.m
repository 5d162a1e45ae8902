function values = nmcp_get(handles, name)
  % Returns a row of cells with one property of each object, as the engine itself holds it.
  if isempty(handles)
    values = cell(1, 0);
  elseif isnumeric(handles)
    values = reshape(get(handles, {name}), 1, []);
  else
    values = {builtin('@graphics_object/get', handles, name)}; % Nelson 1.x gives an output for each
    if numel(values) ~= numel(handles)
      for k = 1:numel(handles)
        values{k} = builtin('@graphics_object/get', handles(k), name);
      end
    end
  end
end
