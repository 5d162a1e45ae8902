function y = heaviside(x)
  % Return the unit step: 0 below zero, 0.5 at zero and 1 above.
  % y = heaviside(x)
  % Example:
  %   y = heaviside(-1:1);
  y = (1 + sign(x)) / 2;
end
