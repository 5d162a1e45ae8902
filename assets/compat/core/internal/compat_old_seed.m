function seeded = compat_old_seed(caller, word, args)
  % Act on rand('seed', n) and its like, and tell whether the call was one. Runs then repeat, as after rng(n).
  seeded = any(strcmpi(word, {'seed', 'state', 'twister'}));
  if ~seeded
    return
  elseif ~isscalar(args) || ~isnumeric(args{1}) || ~isscalar(args{1})
    compat_stat_error(caller, '''%s'' takes one number. To save and restore the state, use rng.', word);
  end
  compat_used(caller);
  rng(mod(floor(double(args{1})), 2 ^ 32));
end
