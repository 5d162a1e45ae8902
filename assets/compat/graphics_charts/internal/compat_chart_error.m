function compat_chart_error(caller, text)
  % Refuse the arguments of a chart function.
  error(['graphics:', caller], '%s', [caller, ': ', text]);
end
