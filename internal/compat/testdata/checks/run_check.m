function run_check(run_check_file)
  % Run a script, and print how it ended.
  try
    run(run_check_file);
    fprintf('\nCHECK PASSED\n');
  catch failure
    fprintf('\nCHECK FAILED: %s\n', failure.message);
    for k = 1:numel(failure.stack)
      fprintf('  line %d of %s\n', failure.stack(k).line, failure.stack(k).file);
    end
  end
end
