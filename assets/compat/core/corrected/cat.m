function C = cat(dim, varargin)
  % Join arrays along a dimension.
  % cat(dim, A1, ..., An), for arrays of any class; [] is left out
  % Example:
  %   rgb = cat(3, uint8(255), uint8(128), uint8(0))
  if ~compat_stat_is_count(dim, 1)
    compat_stat_error('cat', 'the dimension must be one positive whole number.');
  elseif nargin == 1
    C = [];
    return
  elseif dim == 1
    C = vertcat(varargin{:});
    return
  elseif dim == 2
    C = horzcat(varargin{:});
    return
  end
  blank = cellfun('size', varargin, 1) + cellfun('size', varargin, 2) == 0 & cellfun('ndims', varargin) == 2;
  if all(blank)
    C = horzcat(varargin{:});
    return
  end
  % Seen as matrices whose rows run through the dimensions up to dim, the arrays are stacked.
  parts = varargin(~blank);
  rank = max([dim, cellfun('ndims', parts)]);
  shape = [size(parts{1}), ones(1, rank - ndims(parts{1}))];
  shape(dim) = 0;
  for k = 1:numel(parts)
    own = [size(parts{k}), ones(1, rank - ndims(parts{k}))];
    if any(own ~= shape & (1:rank) ~= dim)
      compat_stat_error('cat', 'the arrays must have the same size in every dimension but %d.', dim);
    end
    shape(dim) = shape(dim) + own(dim);
    parts{k} = reshape(parts{k}, prod(own(1:dim)), prod([1, own(dim + 1:end)]));
  end
  C = reshape(vertcat(parts{:}), shape);
  C = reshape(C, size(C)); % drops trailing dimensions of size 1
end
