function disp(parser)
  % Show the properties.
  fprintf('  inputParser with properties:\n\n');
  disp(rmfield(compat_handle_state(compat_handle_name(parser)), {'inputs', 'names', 'kinds'}));
end
