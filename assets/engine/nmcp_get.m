function values = nmcp_get(handles, name)
  % Returns a row of cells with one property of each object, as the engine itself holds it.
  values = cell(1, numel(handles));
  if isempty(handles)
    return
  elseif isnumeric(handles)
    values = reshape(get(handles, {name}), 1, []);
  else
    [values{:}] = builtin('@graphics_object/get', handles, name);
  end
end
