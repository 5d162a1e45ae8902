function d = subsasgn(d, steps, value)
  % Assign to or delete elements of a duration array, or set its Format.
  if strcmp(steps(1).type, '.')
    compat_one_of('duration', 'a property', steps(1).subs, {'Format'});
    compat_duration_format(char(value));
    d = compat_duration(compat_unwrap(d), char(value));
  else
    d = compat_wrapped_subsasgn(d, steps, value, 0);
  end
end
