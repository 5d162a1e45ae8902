function y = asech(x)
  % Find inverse hyperbolic secants.
  % y = asech(x)
  % Example:
  %   asech(0.5)
  y = acosh(1 ./ x);
end
