function y = beta(a, b)
  % Return the beta function, gamma(a) * gamma(b) / gamma(a + b).
  % y = beta(a, b), for real a and b that are not negative
  % Example:
  %   y = beta(1:5, 3);
  y = exp(betaln(a, b));
end
