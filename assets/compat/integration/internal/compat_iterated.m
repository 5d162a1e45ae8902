function q = compat_iterated(caller, fun, limits, args)
  % Integrate over several variables. limits has a row for each: numbers, or functions of the variables before it.
  settings = compat_integral_settings(caller, struct('Method', 'auto'), args);
  compat_full_name(caller, 'Method', settings.Method, {'auto', 'tiled', 'iterated'});
  for k = 1:numel(limits)
    isOuter = mod(k - 1, size(limits, 1)) == 0;
    if ~(isfloat(limits{k}) && isscalar(limits{k})) && (isOuter || ~isa(limits{k}, 'function_handle'))
      error([caller, ':limits'], [caller, ': each limit must be one number, or for an inner variable a function.']);
    end
  end
  settings.caller = caller;
  settings.panels = 2;
  settings.MaxIntervalCount = 2000;
  try
    q = compat_iterated_level(compat_callable(caller, fun, {}), limits, settings, {}, 1);
  catch failure
    if ~strcmp(failure.identifier, [caller, ':inner'])
      rethrow(failure);
    end
    warning([caller, ':NotConverged'], [failure.message, char(10)]);
    q = NaN;
  end
end
