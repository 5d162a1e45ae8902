function texts = cellstr(x, varargin)
  % Write the elements as a cell of texts.
  texts = compat_wrapped_text(x, varargin);
end
