function C = vertcat(varargin)
  % Join arrays of strings. A number is written as string writes it.
  for k = find(cellfun(@isfloat, varargin) & ~cellfun('isempty', varargin))
    varargin{k} = string(varargin{k});
  end
  C = builtin('vertcat', varargin{:});
end
