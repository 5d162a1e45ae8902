function addParameter(parser, varargin)
  % Add to an inputParser an input that may be given as a name and a value.
  % addParameter(p, name, default) or addParameter(p, name, default, check), and with the pair 'PartialMatchPriority'.
  % Example:
  %   p = inputParser();
  %   addParameter(p, 'Scale', 1, @isscalar);
  compat_no_method('addParameter', parser, 'an inputParser');
end
