function compat_chart_count(call, counts, forms)
  % Refuse a call whose number of positional arguments is not one of counts.
  if ~any(numel(call.data) == counts)
    compat_chart_error(call.caller, sprintf('give %s, not %d data arguments.', forms, numel(call.data)));
  end
end
