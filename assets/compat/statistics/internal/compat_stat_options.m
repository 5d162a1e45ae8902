function options = compat_stat_options(caller, args, options)
  % Overwrite the defaults in the struct options with the name-value pairs in args.
  % A value that is one string becomes a character row.
  for k = 1:2:numel(args)
    name = compat_stat_choice(caller, 'an option', args{k}, fieldnames(options));
    if k == numel(args)
      compat_stat_error(caller, 'the option ''%s'' needs a value.', name);
    end
    value = args{k + 1};
    if isstring(value) && isscalar(value)
      value = char(value);
    end
    options.(name) = value;
  end
end
