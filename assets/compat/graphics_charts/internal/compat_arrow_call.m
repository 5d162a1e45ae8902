function [call, u, v] = compat_arrow_call(caller, args)
  % Sort the arguments of compass or feather, and give the components of the arrows.
  call = compat_chart_call(caller, args, compat_line_defaults(), {});
  compat_chart_count(call, 1:2, 'u and v, or complex values');
  u = real(call.data{1}(:));
  v = imag(call.data{1}(:));
  if numel(call.data) == 2
    v = call.data{2}(:);
  end
  if numel(u) ~= numel(v) || isempty(u)
    compat_chart_error(caller, 'u and v must have the same size, and not be empty.');
  end
end
