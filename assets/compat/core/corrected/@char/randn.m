function varargout = randn(first, varargin)
  % Seed the generator in the old way, as in randn('seed', 0), or draw one number of a class.
  varargout = {};
  if ~compat_old_seed('randn', first, varargin)
    varargout = {builtin('randn', 1, 1, first, varargin{:})};
  end
end
