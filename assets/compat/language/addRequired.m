function addRequired(parser, varargin)
  % Add to an inputParser an input that must be given, by position.
  % addRequired(p, name) or addRequired(p, name, check)
  % Example:
  %   p = inputParser();
  %   addRequired(p, 'x', @isnumeric);
  compat_no_method('addRequired', parser, 'an inputParser');
end
