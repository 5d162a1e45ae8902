function f = compat_as_function(caller, f)
  % A handle for a function that is given as a handle, a number, a name or a formula.
  % The variables of a formula are taken in alphabetical order, and an equation becomes the difference of its sides.
  if isnumeric(f) && isscalar(f)
    f = sprintf('%.17g', f);
  end
  if ischar(f) || isa(f, 'string')
    text = regexprep(char(f), '^([^=<>~]*)==?([^=]*)$', '$1-($2)');
    names = regexp(regexprep(text, '[A-Za-z]\w* *\(', '('), '(?<![\w.])[A-Za-z]\w*', 'match');
    names = setdiff(names, {'pi', 'eps', 'Inf', 'inf'});
    if text(1) == '@' || numel(text) > 1 && isequal(names(:), {text}) && exist(text) > 1
      f = str2func(text);
    else
      if isempty(names)
        names = {'x'};
      end
      f = str2func(['@(', strjoin(names(:)', ', '), ') ', regexprep(text, '\.?([*/^])', ' .$1 ')]);
    end
  elseif ~isa(f, 'function_handle')
    compat_chart_error(caller, 'give the function as a handle, such as @(x) x .^ 2. For data, use plot.');
  end
end
