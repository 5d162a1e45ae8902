function answer = compat_is_wrapped(x)
  % Tell whether x is of a class that wraps one array of doubles, with NaN for a missing element.
  % Each keeps it in the field values. Nelson's classes cannot inherit, so their methods share helpers instead.
  answer = any(strcmp(class(x), {'datetime', 'duration', 'categorical', 'calendarDuration'}));
end
