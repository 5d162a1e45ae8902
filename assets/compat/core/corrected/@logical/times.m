function C = times(A, B)
  % Multiply logical arrays as numbers.
  C = compat_elementwise('times', double(A), double(B));
end
