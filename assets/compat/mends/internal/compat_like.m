function value = compat_like(array, value, varargin)
  % Give a value the class of the numeric array that it is about to be stored in.
  % Any further inputs name the fields that lead to the array.
  for k = 3:nargin
    if ~isstruct(array) || ~isscalar(array) || ~isfield(array, varargin{k - 2})
      return
    end
    array = array.(varargin{k - 2});
  end
  if isnumeric(array) && (islogical(value) || (isinteger(value) || ischar(value)) && ~isempty(array)) && ~issparse(array)
    value = feval(class(array), value);
  end
end
