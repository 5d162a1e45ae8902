function compat_shell(command)
  % Run a command in the shell and show its output, as !command does.
  [~, output] = system(command);
  fprintf('%s', output);
end
