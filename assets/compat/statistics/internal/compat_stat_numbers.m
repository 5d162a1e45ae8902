function A = compat_stat_numbers(caller, A, kind)
  % Check that A holds numbers, and return it full. With kind 'float' or 'real', what is not single becomes double;
  % 'real' also refuses complex numbers.
  if ~(isnumeric(A) || islogical(A) || ischar(A))
    compat_stat_error(caller, 'data of class %s is not supported. Pass a numeric or logical array.', class(A));
  end
  if issparse(A)
    A = full(A);
  end
  if nargin > 2
    if ~isfloat(A)
      A = double(A);
    elseif strcmp(kind, 'real') && ~isreal(A)
      compat_stat_error(caller, 'complex data is not supported. Pass its real part, imaginary part or magnitude.');
    end
  end
end
