function addOptional(parser, varargin)
  % Add to an inputParser an input that may be given, by position.
  % addOptional(p, name, default) or addOptional(p, name, default, check)
  % An input that is text needs a check, or it is taken for the name of a parameter.
  % Example:
  %   p = inputParser();
  %   addOptional(p, 'unit', 'm', @ischar);
  compat_no_method('addOptional', parser, 'an inputParser');
end
