function tf = logical(A)
  % Tell which singles are not zero.
  tf = logical(double(A));
end
