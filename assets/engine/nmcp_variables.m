function nmcp_variables(mark, names)
  % Sends the name, class and size of each variable of the base workspace.
  for k = 1:numel(names)
    value = evalin('base', names{k});
    nmcp_emit(mark, {names{k}, class(value), sprintf('%d ', size(value))});
  end
end
