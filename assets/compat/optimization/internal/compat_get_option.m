function value = compat_get_option(caller, template, options, name, fallback)
  % Return the option that name selects among the fields of template, or fallback if it is not set.
  options = compat_set_options(caller, template, {options});
  value = options.(compat_full_name(caller, 'option', name, fieldnames(options)));
  if isempty(value)
    value = fallback;
  end
end
