function nmcp_empty_memory(nmcp_keepers, nmcp_names)
  % Makes Nelson forget the named functions, or with {'functions'} all, and every persistent variable that has no keeper.
  % Each of the keepers is a file that gives and takes one function's. The global variables are locked meanwhile.
  % This runs while the user's files are in reach, so it calls only builtins, and no variable has a function's name.
  nmcp_globals = builtin('who', 'global');
  for nmcp_k = 1:builtin('numel', nmcp_globals)
    builtin('varlock', 'global', nmcp_globals{nmcp_k});
  end
  nmcp_kept = {};
  for nmcp_k = 1:builtin('numel', nmcp_keepers)
    nmcp_values = [];
    builtin('run', nmcp_keepers{nmcp_k}, 0 > 1);
    nmcp_kept{nmcp_k} = nmcp_values;
  end
  builtin('clear', nmcp_names{:});
  builtin('clear', 'global');
  for nmcp_k = 1:builtin('numel', nmcp_keepers)
    nmcp_values = nmcp_kept{nmcp_k};
    builtin('run', nmcp_keepers{nmcp_k}, 0 > 1);
  end
  for nmcp_k = 1:builtin('numel', nmcp_globals)
    builtin('varunlock', 'global', nmcp_globals{nmcp_k});
  end
end
