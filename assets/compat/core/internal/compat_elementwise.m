function C = compat_elementwise(name, A, B)
  % Apply a function of two arrays, after expanding them to one size.
  if ~isscalar(A) && ~isscalar(B) && ~isequal(size(A), size(B))
    [A, B] = compat_broadcast(name, A, B);
  end
  C = feval(name, A, B);
end
