function C = times(A, B)
  % Multiply elements as doubles, then round and saturate. Nelson's own converts the other operand first.
  C = int8(double(A) .* double(B));
end
