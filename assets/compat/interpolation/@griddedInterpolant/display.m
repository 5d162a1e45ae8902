function display(F, name)
  % Show the interpolant under the name of its variable.
  if nargin < 2
    name = inputname(1);
  end
  compat_display(F, name);
end
