function display(x, name)
  % Print the value under its name, size and class.
  if nargin < 2
    name = inputname(1);
  end
  compat_object_display(x, name);
end
