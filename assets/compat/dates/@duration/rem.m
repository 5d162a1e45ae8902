function varargout = rem(a, b)
  % The remainder of a / b, with the sign of a.
  varargout = compat_wrapped_apply(@rem, {a, b}, {}, 1);
end
