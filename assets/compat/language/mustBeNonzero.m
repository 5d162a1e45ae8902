function mustBeNonzero(A)
  % Raise an error if any element is zero.
  % mustBeNonzero(A)
  % Example:
  %   mustBeNonzero([1 2]);
  if ~(isnumeric(A) || islogical(A)) || any(A(:) == 0)
    error('MATLAB:validators:mustBeNonzero', 'Value must be numeric or logical, and must not be zero.');
  end
end
