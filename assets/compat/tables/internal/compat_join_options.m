function options = compat_join_options(caller, own, given, sources)
  % Parse the pairs of a join. sources holds the names of the two inputs, which tell variables of one name apart.
  for name = {'Keys', 'LeftKeys', 'RightKeys', 'LeftVariables', 'RightVariables'}
    own.(name{1}) = [];
  end
  options = compat_named_values(caller, own, given);
  options.sources = compat_defaults_for({'left', 'right'}, sources);
end
