function varargout = rng(varargin)
  % Seed the random generator, whose name may be a string.
  args = cellfun(@convertStringsToChars, varargin, 'UniformOutput', false);
  varargout = cell(1, nargout);
  if nargout == 0
    builtin('rng', args{:});
  else
    varargout{1} = builtin('rng', args{:});
  end
end
