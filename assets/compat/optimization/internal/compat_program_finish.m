function results = compat_program_finish(settings, set, x, value, u, flag, turns, algorithm)
  % Return the outputs of linprog or quadprog. A problem with no solution gives empty ones.
  messages = {'The problem is not convex: H has a negative eigenvalue. Use fmincon for a local minimum.', '', '', ...
              'The problem is unbounded.', 'No feasible solution found: the constraints contradict each other.', '', ...
              '', 'Optimal solution found.'};
  output = compat_optim_finish(settings, flag, messages{flag + 7}, x, value, turns, 0, algorithm);
  results = {[], [], flag, rmfield(output, 'funcCount'), []};
  if flag == 1
    results([1, 2, 5]) = {min(max(x, set.bounds(:, 1)), set.bounds(:, 2)), value, compat_multipliers(set, u)};
  end
end
