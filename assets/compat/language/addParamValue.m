function addParamValue(parser, varargin)
  % Add a parameter to an inputParser, under the older name of addParameter.
  % addParamValue(p, name, default) or addParamValue(p, name, default, check)
  % Example:
  %   p = inputParser();
  %   addParamValue(p, 'Scale', 1);
  addParameter(parser, varargin{:});
end
