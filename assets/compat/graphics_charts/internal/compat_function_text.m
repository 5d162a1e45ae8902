function text = compat_function_text(f)
  % The formula of a function, for a legend or a title.
  text = regexprep(compat_as_written(func2str(f)), ...
    {'^@(\([^)]*\))? *', '\.([*/^])', ' *([*/^]) *'}, {'', '$1', '$1'});
  % Nelson puts each power and product in parentheses.
  text = regexprep(text, '(?<![\w^])\(([\w.]+\^[\w.]+)\)(?!\^)', '$1');
  text = regexprep(text, '(^|[-+(])\(([\w.^*/]+)\)(?!\^)', '$1$2');
end
