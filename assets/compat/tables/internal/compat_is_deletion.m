function answer = compat_is_deletion(value)
  % Tell whether the right side of an assignment is [].
  answer = isa(value, 'double') && size(value, 1) == 0 && size(value, 2) == 0;
end
