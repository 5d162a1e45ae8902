function marks = compat_stat_locations(caller, name, marks, A)
  % Check that the value of the option name is a logical array of the size of A.
  if ~(islogical(marks) && isequal(size(marks), size(A)))
    compat_stat_error(caller, '%s must be a logical array of the size of the data.', name);
  end
end
