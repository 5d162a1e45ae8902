function compat_read_lost(body, column, name, lost, what)
  % Give notice of the fields of a column that could not be read, and became missing values.
  if any(lost)
    compat_notice([body.caller, ': ', sprintf('%d', sum(lost)), ' value(s) of ', name, ' are not ', what, ...
                   ' and were read as missing. The first is ', compat_read_place(body, find(lost, 1), column), ...
                   '. If it marks a missing value, give it as TreatAsMissing.']);
  end
end
