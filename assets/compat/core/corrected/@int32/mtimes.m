function C = mtimes(A, B)
  % Multiply matrices as doubles, then round and saturate. Nelson's own converts the other operand first.
  C = int32(double(A) * double(B));
end
