function text = compat_tex_term(text, divisor)
  % Put brackets round part of a fraction or a root where, on one line, it would be misread without them.
  % A divisor needs them for a product too, though not for a differential such as dt.
  bare = regexprep(text, '[_^](\{[^{}]*\}|\\[A-Za-z]+|.)', '');
  bare = regexprep(regexprep(bare, '\\(left|right|mathrm|sqrt)', ''), '\([^()]*\)', 'x');
  compound = ~isempty(regexp(bare, '.[-+/]|\\pm|\\mp', 'once'));
  if divisor && ~compound
    bare = regexprep(regexprep(bare, '\\(partial|Delta|delta)', 'd'), '\\[A-Za-z]+', 'x');
    compound = isempty(regexp(bare(bare ~= ' ' & bare ~= '{' & bare ~= '}'), '^([0-9.]*|d?.!?|\|.*\|)$', 'once'));
  end
  if compound && ~isempty(text)
    text = ['(', text, ')'];
  end
end
