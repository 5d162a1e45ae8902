function [value, slope] = bowl(p)
  % A quadratic that is least at [1; 2], with its gradient.
  slope = [3, 1; 1, 2] * (p(:) - [1; 2]);
  value = (p(:) - [1; 2])' * slope / 2;
end
