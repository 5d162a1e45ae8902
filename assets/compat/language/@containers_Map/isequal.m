function same = isequal(map, varargin)
  % Tell whether maps have the same keys and values.
  same = true;
  for k = 1:numel(varargin)
    other = varargin{k};
    same = same && isa(other, 'containers.Map') && isequal(keys(map), keys(other)) && ...
           isequal(values(map), values(other));
  end
end
