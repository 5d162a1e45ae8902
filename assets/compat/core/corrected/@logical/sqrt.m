function y = sqrt(x)
  % Apply sqrt to logical values as numbers.
  y = sqrt(double(x));
end
