function varargout = rng(varargin)
  % Control the random generator with words that are strings.
  args = cellfun(@convertStringsToChars, varargin, 'UniformOutput', false);
  varargout = cell(1, nargout);
  if nargout == 0
    builtin('rng', args{:});
  else
    varargout{1} = builtin('rng', args{:});
  end
end
