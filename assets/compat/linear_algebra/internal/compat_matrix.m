function A = compat_matrix(caller, A, mustBeSquare)
  % Check that A is a matrix of floating-point numbers, and return it full.
  if islogical(A)
    A = double(A);
  end
  if ~isfloat(A) || ndims(A) > 2
    error([caller, ':matrix'], [caller, ': the input must be a two-dimensional double or single matrix.']);
  elseif mustBeSquare && size(A, 1) ~= size(A, 2)
    error([caller, ':square'], [caller, ': the matrix must be square.']);
  end
  A = full(A);
end
