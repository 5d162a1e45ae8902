function tf = isequaln(varargin)
  % Tell whether structs hold equal values.
  tf = compat_equal('isequaln', varargin);
end
