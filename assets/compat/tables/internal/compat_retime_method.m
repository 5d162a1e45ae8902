function [method, options, gathers] = compat_retime_method(caller, args)
  % Read the method and the options of retime. gathers says whether the method combines rows.
  gathering = {'sum', 'mean', 'median', 'mode', 'min', 'max', 'count', 'firstvalue', 'lastvalue'};
  method = 'fillwithmissing';
  if mod(numel(args), 2) == 1
    method = args{1};
    args = args(2:end);
  end
  gathers = isa(method, 'function_handle');
  if ~gathers
    method = compat_one_of(caller, 'a method', method, ...
      [{'fillwithmissing', 'previous', 'next', 'nearest', 'linear', 'spline', 'pchip', 'makima'}, gathering]);
    gathers = any(strcmp(method, gathering));
  end
  options = compat_named_values(caller, struct('TimeStep', [], 'SampleRate', []), args);
end
