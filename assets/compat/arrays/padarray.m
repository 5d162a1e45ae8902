function B = padarray(A, counts, varargin)
  % Pad an array on its sides.
  % B = padarray(A, counts) adds counts(k) zeros before and after A along dimension k.
  % After counts may come a value, or 'replicate', 'symmetric' or 'circular', and then 'both', 'pre' or 'post'.
  % Example:
  %   padarray([1 2; 3 4], [1 1], 'replicate')
  narginchk(2, 4);
  validateattributes(counts, {'numeric'}, {'vector', 'integer', 'nonnegative'}, 'padarray', 'counts');
  [method, side, value] = deal('constant', 'both', 0);
  for k = 1:numel(varargin)
    if (isnumeric(varargin{k}) || islogical(varargin{k})) && isscalar(varargin{k})
      value = varargin{k};
      continue
    end
    sides = {'both', 'pre', 'post'};
    word = compat_stat_choice('padarray', 'an option', varargin{k}, [{'replicate', 'symmetric', 'circular'}, sides]);
    if any(strcmp(word, sides))
      side = word;
    else
      method = word;
    end
  end
  B = A;
  for dim = 1:numel(counts)
    count = size(B, dim);
    places = -counts(dim) * ~strcmp(side, 'post'):count - 1 + counts(dim) * ~strcmp(side, 'pre');
    switch method
      case 'replicate'
        places = min(max(places, 0), count - 1);
      case 'circular'
        places = mod(places, count);
      case 'symmetric'
        places = mod(places, 2 * count);
        places = min(places, 2 * count - 1 - places);
      otherwise
        shape = [size(B), ones(1, dim - ndims(B))];
        shape(dim) = 1;
        B = cat(dim, B, cast(zeros(shape) + double(value), class(A)));
        places(places < 0 | places > count) = count;
    end
    B = compat_take(B, dim, places + 1);
  end
end
