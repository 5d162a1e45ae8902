function y = exp(x)
  % Apply exp to logical values as numbers.
  y = exp(double(x));
end
