function text = regexprep(text, pattern, varargin)
  % Replace the matches of a pattern, or of each of several in turn.
  if ischar(pattern) || isscalar(pattern)
    text = builtin('regexprep', text, pattern, varargin{:});
  else
    text = compat_replace_in_turn(text, pattern, varargin{:});
  end
end
