function delete(varargin)
  % Delete the files that strings name.
  for k = 1:nargin
    names = cellstr(varargin{k});
    for j = 1:numel(names)
      delete(names{j});
    end
  end
end
