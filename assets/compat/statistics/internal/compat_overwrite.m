function A = compat_overwrite(A, marks, B)
  % Copy the marked elements of B into A. Nelson refuses to assign no elements of a class other than double.
  if any(marks(:))
    A(find(marks)) = B(marks);
  end
end
