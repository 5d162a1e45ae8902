function C = compat_integer_product(A, B)
  % Do the work of * for integers, of which one must be a scalar.
  if ~isscalar(A) && ~isscalar(B)
    compat_stat_error('mtimes', 'with integers, one operand must be a scalar; use .* or convert with double.');
  end
  C = compat_integer_arithmetic('times', A, B);
end
