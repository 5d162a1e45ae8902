function display(parser, name)
  % Show the parser under the name of its variable.
  if nargin < 2
    name = inputname(1);
  end
  compat_display(parser, name);
end
