function addParameter(parser, name, default, varargin)
  % Add an input that may be given as a name and a value.
  compat_parser_add(parser, 3, name, default, varargin);
end
