function text = compat_function_source(text)
  % Mend the text of an anonymous function for str2func: its parameters, and the dot in 1./x.
  if isstring(text) && isscalar(text)
    text = char(text);
  end
  if ~ischar(text) || isempty(regexp(text, '^\s*@\s*\(', 'once'))
    return
  end
  parameters = regexp(text(1:find(text == ')', 1)), '\w+', 'match');
  [starts, ends] = regexp(text, '\.?\w+''*|[)\]}.]''+|''[^'']*''|"[^"]*"');
  for k = numel(starts):-1:1
    word = regexp(text(starts(k):ends(k)), '^\w+', 'match', 'once');
    last = starts(k) + numel(word) - 1;
    if isempty(word) || strcmp(word, 'varargin')
      continue
    elseif any(strcmp(word, parameters))
      text = [text(1:last), '_arg', text(last + 1:end)];
    elseif all(word <= '9') && ~isempty(regexp(text(last + 1:end), '^\s*\.[*/^]', 'once'))
      % The sign of an exponent, as in 1e-3, does not start a number.
      if isempty(regexp(text(1:starts(k) - 1), '[\d.][eE][+-]$', 'once'))
        text = [text(1:last), '.0 ', text(last + 1:end)];
      end
    end
  end
end
