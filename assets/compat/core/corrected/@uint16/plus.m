function C = plus(A, B)
  % Add elements as doubles, then round and saturate. Nelson's own converts the other operand first.
  C = uint16(double(A) + double(B));
end
