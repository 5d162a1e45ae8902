function validateattributes(A, classes, attributes, varargin)
  % Raise an error unless an array is of one of some classes and has all of some attributes.
  % validateattributes(A, classes, attributes)
  % A position, a function's name, or that with a variable's name and a position, may follow for the message.
  % Shape: 2d, 3d, column, row, scalar, scalartext, vector, square, diag, nonempty, nonsparse,
  % and size, numel, ncols, nrows and ndims, each with a value.
  % Values: binary, even, odd, integer, real, finite, nonnan, nonnegative, nonzero, positive, increasing, decreasing,
  % nondecreasing, nonincreasing, and >, >=, < and <=, each with a bound.
  % Example:
  %   validateattributes([1 2 3], {'numeric'}, {'row', 'positive', '<=', 3})
  classes = compat_texts('validateattributes', classes);
  known = isempty(classes);
  for k = 1:numel(classes)
    known = known || isa(A, classes{k});
  end
  if ~known
    compat_invalid(varargin, 'invalidType', ['to be one of these types: ', strjoin(classes, ', '), ...
                                             '. Instead its type was ', class(A)]);
  end
  if ~iscell(attributes)
    attributes = compat_texts('validateattributes', attributes);
  end
  k = 1;
  while k <= numel(attributes)
    name = lower(char(attributes{k}));
    if any(strcmp(name, {'size', 'numel', 'ncols', 'nrows', 'ndims', '>', '>=', '<', '<='}))
      k = k + 1;
      if k > numel(attributes)
        error('validateattributes:value', ['validateattributes: the attribute ', name, ' needs a value after it.']);
      end
      [ok, reason, wanted] = validateattributes_against(A, name, attributes{k});
    else
      [ok, wanted] = validateattributes_has(A, name);
      reason = ['expected', upper(name(1)), strrep(name(2:end), 'onnan', 'onNaN')];
    end
    if ~ok
      compat_invalid(varargin, reason, ['to be ', wanted]);
    end
    k = k + 1;
  end
end

function [ok, reason, wanted] = validateattributes_against(A, name, value)
  wanted = sprintf('an array with all of the values %s %g', name, value(1));
  switch name
    case 'size'
      value = reshape(value, 1, []);
      shape = [size(A), ones(1, numel(value) - ndims(A))];
      [ok, reason] = deal(numel(shape) == numel(value) && all(shape == value | isnan(value)), 'incorrectSize');
      wanted = ['of size ', validateattributes_size(value), ', but it is of size ', validateattributes_size(size(A))];
    case 'numel'
      [ok, reason] = deal(numel(A) == value, 'incorrectNumel');
      wanted = sprintf('an array with number of elements equal to %d', value);
    case 'ncols'
      [ok, reason] = deal(size(A, 2) == value, 'incorrectNumcols');
      wanted = sprintf('an array with number of columns equal to %d', value);
    case 'nrows'
      [ok, reason] = deal(size(A, 1) == value, 'incorrectNumrows');
      wanted = sprintf('an array with number of rows equal to %d', value);
    case 'ndims'
      [ok, reason] = deal(ndims(A) == value, 'incorrectNumdims');
      wanted = sprintf('an array with number of dimensions equal to %d', value);
    case '>'
      [ok, reason] = deal(all(A(:) > value), 'notGreater');
    case '>='
      [ok, reason] = deal(all(A(:) >= value), 'notGreaterEqual');
    case '<'
      [ok, reason] = deal(all(A(:) < value), 'notLess');
    case '<='
      [ok, reason] = deal(all(A(:) <= value), 'notLessEqual');
  end
end

function text = validateattributes_size(shape)
  text = sprintf('%gx', shape);
  text = text(1:end - 1);
end

function [ok, wanted] = validateattributes_has(A, name)
  wanted = name;
  switch name
    case 'scalar'
      [ok, wanted] = deal(isscalar(A), 'a scalar');
    case 'integer'
      ok = (isnumeric(A) || islogical(A)) && isreal(A) && all(isfinite(A(:)) & A(:) == fix(A(:)));
      wanted = 'integer-valued';
    case 'positive'
      ok = isreal(A) && ~any(A(:) <= 0);
    case 'nonnegative'
      ok = isreal(A) && ~any(A(:) < 0);
    case 'real'
      ok = isreal(A);
    case 'finite'
      ok = all(isfinite(A(:)));
    case 'nonempty'
      ok = ~isempty(A);
    case 'vector'
      [ok, wanted] = deal(isvector(A), 'a vector');
    case 'row'
      [ok, wanted] = deal(isrow(A), 'a row vector');
    case 'column'
      [ok, wanted] = deal(iscolumn(A), 'a column vector');
    case '2d'
      [ok, wanted] = deal(ndims(A) == 2, 'two-dimensional');
    case '3d'
      [ok, wanted] = deal(ndims(A) <= 3, 'of at most three dimensions');
    case 'square'
      ok = ndims(A) == 2 && size(A, 1) == size(A, 2);
    case 'diag'
      [ok, wanted] = deal(ndims(A) == 2 && size(A, 1) == size(A, 2) && isdiag(A), 'a diagonal matrix');
    case 'scalartext'
      [ok, wanted] = deal((ischar(A) && (isrow(A) || isempty(A))) || (isstring(A) && isscalar(A)), 'one text');
    case 'nonsparse'
      ok = ~issparse(A);
    case 'nonnan'
      [ok, wanted] = deal(~any(isnan(A(:))), 'non-NaN');
    case 'nonzero'
      ok = all(A(:) ~= 0);
    case 'binary'
      ok = all(A(:) == 0 | A(:) == 1);
    case {'even', 'odd'}
      ok = all(mod(double(A(:)), 2) == strcmp(name, 'odd'));
    case {'increasing', 'decreasing', 'nondecreasing', 'nonincreasing'}
      if isrow(A)
        A = A(:);
      end
      orders = struct('increasing', 'lt', 'decreasing', 'gt', 'nondecreasing', 'le', 'nonincreasing', 'ge');
      ok = size(A, 1) < 2 || all(reshape(feval(orders.(name), A(1:end - 1, :), A(2:end, :)), [], 1));
    otherwise
      error('validateattributes:attribute', ['validateattributes: there is no attribute ', name, '.']);
  end
end
