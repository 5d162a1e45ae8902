function delete(varargin)
  % Delete files. A name may hold the wildcard *.
  for k = 1:nargin
    name = compat_text('delete', varargin{k});
    names = {name};
    if any(name == '*')
      found = dir(name);
      names = cell(1, numel(found));
      for j = 1:numel(found)
        names{j} = fullfile(found(j).folder, found(j).name);
      end
    end
    deleted = false;
    for j = 1:numel(names)
      if isfile(names{j})
        [~, message] = rmfile(names{j});
        deleted = ~isfile(names{j});
        if ~deleted
          compat_stat_error('delete', '''%s'' could not be deleted: %s', names{j}, message);
        end
      end
    end
    if ~deleted && ~any(name == '*')
      warning('MATLAB:DELETE:FileNotFound', 'File ''%s'' not found.', name);
    end
  end
end
