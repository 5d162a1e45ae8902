function addRequired(parser, name, varargin)
  % Add an input that must be given, by position.
  compat_parser_add(parser, 1, name, [], varargin);
end
