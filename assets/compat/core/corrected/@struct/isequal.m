function tf = isequal(varargin)
  % Tell whether structs hold equal values.
  tf = compat_equal('isequal', varargin);
end
