function varargout = ismember(a, b, varargin)
  % Tell which elements of a are in b, and where.
  values = compat_align({a, b});
  [found, places] = ismember(values{1}, values{2}, varargin{:});
  varargout = {found, places};
end
