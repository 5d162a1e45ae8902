function functions = compat_text_functions(texts)
  % Handles of two variables, in alphabetical order, for expressions such as 'x^2 - y', or for names of functions.
  words = regexp([sprintf('%s,', texts{:}), ' '], '(?<![\w.])[A-Za-z]\w*(?![\w(])', 'match');
  names = setdiff(unique(words), {'pi', 'i', 'j', 'eps', 'Inf', 'inf'});
  if numel(names) < 2
    names = unique([names(:)', {'x', 'y'}], 'stable');
    names = sort(names(1:2));
  elseif numel(names) > 2
    error('graphics:data', ['The expression has more than two variables: ', strjoin(names, ', '), '.']);
  end
  functions = cell(size(texts));
  for k = 1:numel(texts)
    if numel(texts{k}) > 1 && isvarname(texts{k}) && ~isempty(which(texts{k}))
      functions{k} = str2func(texts{k});
    else
      functions{k} = str2func(['@(', names{1}, ', ', names{2}, ') ', regexprep(texts{k}, '\.?([*/^])', ' .$1 ')]);
    end
  end
end
