function text = compat_replace_in_turn(text, patterns, replacements, varargin)
  % Do the work of regexprep with several patterns, each of which sees the result of the one before.
  compat_used('regexprep');
  patterns = cellstr(patterns);
  if ischar(replacements)
    replacements = {replacements};
  end
  replacements = cellstr(replacements);
  if ~isscalar(replacements) && numel(replacements) ~= numel(patterns)
    compat_stat_error('regexprep', 'give one replacement, or one for each pattern.');
  end
  for k = 1:numel(patterns)
    replacement = replacements{min(k, numel(replacements))};
    text = regexprep(text, patterns{k}, replacement, varargin{:});
  end
end
