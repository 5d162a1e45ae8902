function options = compat_set_options(caller, options, args)
  % Set fields of options from leading structs, whose empty fields are skipped, and then from name-value pairs.
  names = fieldnames(options);
  k = 1;
  while k <= numel(args) && (isstruct(args{k}) || isempty(args{k}))
    if ~isempty(args{k})
      given = args{k};
      fields = fieldnames(given);
      for f = 1:numel(fields)
        if ~isempty(given.(fields{f}))
          known = [names(strcmpi(names, fields{f})); fields(f)];
          options.(known{1}) = given.(fields{f});
        end
      end
    end
    k = k + 1;
  end
  if mod(numel(args) - k + 1, 2) ~= 0
    error([caller, ':pairs'], [caller, ': options must come in name-value pairs.']);
  end
  for p = k:2:numel(args)
    value = args{p + 1};
    if isa(value, 'string')
      value = char(value);
    end
    name = compat_full_name(caller, 'option', args{p}, names);
    options.(name) = value;
  end
end
