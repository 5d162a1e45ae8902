function settings = compat_integral_settings(caller, own, args)
  % Read the name-value options of an integrator. own holds the defaults of those beyond the tolerances.
  settings = struct('AbsTol', 1e-10, 'RelTol', 1e-6);
  names = fieldnames(own);
  for k = 1:numel(names)
    settings.(names{k}) = own.(names{k});
  end
  if ~isempty(args) && isnumeric(args{1})
    error([caller, ':option'], [caller, ': give options by name, as in ''AbsTol'', 1e-8.']);
  end
  settings = compat_set_options(caller, settings, args);
  tolerances = [settings.AbsTol, settings.RelTol];
  if ~isfloat(tolerances) || numel(tolerances) ~= 2 || ~all(tolerances >= 0)
    error([caller, ':option'], [caller, ': AbsTol and RelTol must be numbers that are not negative.']);
  end
end
