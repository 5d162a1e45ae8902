function text = char(x, varargin)
  % Write the elements as the rows of a character array.
  text = char(reshape(compat_wrapped_text(x, varargin), [], 1));
end
