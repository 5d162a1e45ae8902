function answer = compat_has_repeats(values)
  % Tell whether two of some numbers or texts are equal.
  ranks = compat_ranks(values);
  answer = max([0; ranks]) < numel(ranks);
end
