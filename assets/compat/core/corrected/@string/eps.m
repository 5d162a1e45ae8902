function gap = eps(name)
  % Give the precision of the class that a string names.
  gap = eps(compat_text('eps', name));
end
