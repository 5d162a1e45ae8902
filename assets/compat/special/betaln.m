function y = betaln(a, b)
  % Return the logarithm of the beta function, without overflow.
  % y = betaln(a, b), for real a and b that are not negative
  % Example:
  %   y = betaln(510, 510);
  [a, b, form] = compat_pair('betaln', a, b);
  if ~isreal(a) || ~isreal(b) || any(a < 0 | b < 0)
    error('betaln:domain', 'betaln: the inputs must be real and not negative.');
  end
  y = cast(reshape(gammaln(a) + gammaln(b) - gammaln(a + b), form.size), form.class);
end
