function varargout = rand(first, varargin)
  % Seed the generator in the old way, as in rand('seed', 0), or draw one number of a class.
  varargout = {};
  if ~compat_old_seed('rand', first, varargin)
    varargout = {builtin('rand', 1, 1, first, varargin{:})};
  end
end
