function nmcp_empty_memory(keepers)
  % Makes Nelson forget every function that it has loaded, which would also delete the global and persistent variables.
  % The first are locked meanwhile. Each of the keepers is a file that gives and takes one function's persistent ones.
  % This runs while the user's files are in reach, so it calls only builtins.
  globals = builtin('who', 'global');
  for k = 1:builtin('numel', globals)
    builtin('varlock', 'global', globals{k});
  end
  kept = {};
  for k = 1:builtin('numel', keepers)
    values = [];
    builtin('run', keepers{k}, 0 > 1);
    kept{k} = values;
  end
  builtin('clear', 'functions');
  for k = 1:builtin('numel', keepers)
    values = kept{k};
    builtin('run', keepers{k}, 0 > 1);
  end
  for k = 1:builtin('numel', globals)
    builtin('varunlock', 'global', globals{k});
  end
end
