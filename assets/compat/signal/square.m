function y = square(t, duty)
  % Return a square wave of period 2 * pi, between -1 and 1.
  % y = square(t), square(t, duty) with the percentage of the period in which it is positive
  % Example:
  %   y = square(0:0.5:10, 25);
  if nargin < 2
    duty = 50;
  end
  y = 2 * (mod(t, 2 * pi) < 2 * pi * duty / 100) - 1;
end
