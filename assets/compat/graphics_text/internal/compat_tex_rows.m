function rest = compat_tex_rows(rest)
  % Write the matrix, the cases or the equations that follow \begin on one line, as in [1 2; 3 4].
  [name, rest] = compat_tex_argument(rest);
  if any(strcmp(name, {'array', 'tabular'}))
    [~, rest] = compat_tex_argument(rest);
  end
  closing = ['\end{', name, '}'];
  last = min([strfind(rest, closing), numel(rest) + 1]);
  brackets = struct('bmatrix', {{'[', ']'}}, 'pmatrix', {{'(', ')'}}, 'vmatrix', {{'|', '|'}}, 'cases', {{'\{', '\}'}});
  ends = {'', ''};
  if isfield(brackets, name)
    ends = brackets.(name);
  end
  between = ' ';
  if strcmp(name, 'cases')
    between = ', ';
  end
  body = regexprep(strtrim(rest(1:last - 1)), ' *\\\\ *$', '');
  body = regexprep(regexprep(body, ' *\\\\ *', '; '), ',? *& *', between);
  rest = [ends{1}, body, ends{2}, rest(last + numel(closing):end)];
end
