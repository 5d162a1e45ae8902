function C = compat_integer_arithmetic(name, A, B)
  % Compute in double precision, then round and saturate, which is exact for integers of up to 32 bits.
  % Nelson converts the other operand first, and wraps round in a product.
  type = class(A);
  if ~isinteger(A)
    type = class(B);
  elseif isinteger(B) && ~isa(B, type)
    compat_stat_error(name, 'integers can only be combined with integers of the same class, or with doubles.');
  end
  C = feval(type, compat_elementwise(name, double(A), double(B)));
end
