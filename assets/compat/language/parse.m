function parse(parser, varargin)
  % Match inputs with those that were added to an inputParser, and fill its Results.
  % parse(p, input1, input2, ...)
  % Example:
  %   p = inputParser();
  %   addParameter(p, 'Scale', 1);
  %   parse(p, 'Scale', 2);
  compat_no_method('parse', parser, 'an inputParser');
end
