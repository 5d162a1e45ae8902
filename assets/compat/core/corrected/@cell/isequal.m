function tf = isequal(varargin)
  % Tell whether cell arrays hold equal values.
  tf = compat_equal('isequal', varargin);
end
