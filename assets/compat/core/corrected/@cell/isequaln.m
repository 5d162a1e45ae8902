function tf = isequaln(varargin)
  % Tell whether cell arrays hold equal values.
  tf = compat_equal('isequaln', varargin);
end
