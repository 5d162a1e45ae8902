function C = mpower(A, B)
  % Raise to a power as doubles, then round and saturate. Nelson's own converts the other operand first.
  C = uint8(double(A) ^ double(B));
end
