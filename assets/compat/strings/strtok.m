function varargout = strtok(text, delimiters)
  % Give the first word of a text, and what follows it.
  % [token, remainder] = strtok(text) skips white space, and stops at the next.
  % [token, remainder] = strtok(text, delimiters) takes each character of delimiters as one.
  % Example:
  %   [token, remainder] = strtok('  to be')
  if nargin < 2
    delimiters = [char(0), compat_text_spaces()];
  end
  delimiters = compat_texts('strtok', delimiters);
  delimiters = [delimiters{:}];
  texts = compat_texts('strtok', text);
  token = compat_texts_like(compat_apply(@compat_text_token, texts, {delimiters}, {false}), text);
  remainder = '';
  if nargout > 1
    remainder = compat_texts_like(compat_apply(@compat_text_token, texts, {delimiters}, {true}), text);
  end
  varargout = {token, remainder};
end
