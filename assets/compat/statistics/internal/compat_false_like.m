function tf = compat_false_like(A)
  % Return false in the size of A. Nelson's false takes no size vector.
  tf = reshape(false(numel(A), 1), size(A));
end
