function texts = string(x, varargin)
  % Write the elements as a string array, in which missing ones stay missing.
  texts = compat_strings(compat_wrapped_text(x, varargin), isnan(compat_unwrap(x)));
end
