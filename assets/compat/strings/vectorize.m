function text = vectorize(formula)
  % Put a dot before each *, / and ^ of a formula.
  % text = vectorize(formula), where formula is text or an anonymous function.
  % Example:
  %   vectorize('x^2/y')
  if isa(formula, 'function_handle')
    formula = func2str(formula);
  end
  text = regexprep(compat_text('vectorize', formula), '\.?([*/^])', '.$1');
end
