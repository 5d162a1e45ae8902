function text = compat_function_text(f)
  % The formula of a function, which is a handle or text, in TeX for a legend or a title.
  if isa(f, 'function_handle')
    f = compat_as_written(func2str(f));
  end
  text = regexprep(char(f), {'^@(\([^)]*\))? *', '(\d)\.0(?!\d)', '\.([*/^])', ' *([*/^]) *'}, {'', '$1', '$1', '$1'});
  % Nelson puts each operation in parentheses. Those that the order of operations makes needless are dropped.
  ranks = @(s) (s == '+' | s == '-') + 2 * (s == '*' | s == '/') + 3 * (s == '^') - ismember(s, '<>=~&|:,;');
  text = [' ', text, ' '];
  for first = fliplr(find(text == '('))
    rest = text(first:end);
    depth = cumsum(ismember(rest, '([{') - ismember(rest, ')]}'));
    count = find(depth == 0, 1);
    if isempty(count) || isvarname(['a', text(first - 1)]) || any(text(first - 1) == ')@')
      continue
    end
    inside = ranks(rest(1:count)) .* (depth(1:count) == 1);
    weakest = min([inside(inside ~= 0), 4]);
    [left, right] = deal(ranks(text(first - 1)), ranks(rest(count + 1)));
    if left == 3
      text([first, first + count - 1]) = '{}';
    elseif weakest > max(left, 0) && weakest >= right + (right == 3) && ~(rest(2) == '-' && left > 0)
      text([first, first + count - 1]) = [];
    end
  end
  text = regexprep(strtrim(text), {'\^(-?[\w.]+(\([^()]*\))?)', '_'}, {'^{$1}', '\\_'});
end
