function addOptional(parser, name, default, varargin)
  % Add an input that may be given, by position.
  compat_parser_add(parser, 2, name, default, varargin);
end
