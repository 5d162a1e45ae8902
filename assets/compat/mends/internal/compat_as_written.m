function text = compat_as_written(text)
  % Take the mends' helpers and parameter names out of the text of an anonymous function.
  [starts, ends] = regexp(text, 'compat_(operate|index|first)\(');
  for k = numel(starts):-1:1
    [inputs, last] = compat_inputs_in(text, ends(k) + 1);
    switch text(starts(k):ends(k))
      case 'compat_operate('
        written = ['(', inputs{2}, inputs{1}(2:end - 1), inputs{3}, ')'];
      case 'compat_index('
        written = inputs{2};
      otherwise
        written = inputs{1};
    end
    text = [text(1:starts(k) - 1), written, text(last + 1:end)];
  end
  text = strrep(text, 'compat_arrayfun(', 'arrayfun(');
  if ~isempty(strfind(text, '@('))
    text = regexprep(text, '(_arg)+\d*(?!\w)', '');
  end
end
