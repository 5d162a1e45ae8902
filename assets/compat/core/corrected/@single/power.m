function C = power(A, B)
  % Raise singles to powers as doubles, which are corrected.
  C = single(double(A) .^ double(B));
end
