function value = compat_get_option(caller, template, options, name, fallback)
  % Return the option that name selects among the fields of template, or fallback if it is not set.
  options = compat_set_options(caller, template, {options});
  name = compat_full_name(caller, 'option', name, fieldnames(options));
  value = options.(name);
  if isempty(value)
    value = fallback;
  end
end
