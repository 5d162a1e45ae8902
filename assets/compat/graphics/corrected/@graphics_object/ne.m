function differs = ne(a, b)
  % Tell which graphics objects are not the same.
  % Example:
  %   differs = gca() ~= gcf();
  differs = ~(a == b);
end
