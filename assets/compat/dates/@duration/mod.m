function varargout = mod(a, b)
  % The remainder of a / b, with the sign of b.
  varargout = compat_wrapped_apply(@mod, {a, b}, {}, 1);
end
