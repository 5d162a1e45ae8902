function tf = or(A, B)
  % Combine integers with logical values, for which Nelson's own reads the wrong bytes.
  tf = (A ~= 0) | (B ~= 0);
end
