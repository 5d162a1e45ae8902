function list = genpath(folder)
  % List a folder and those under it, for addpath.
  % list = genpath(folder) leaves out folders named private or resources, and those that start with @, + or a dot.
  % Example:
  %   list = genpath(tempdir());
  list = '';
  folder = compat_text('genpath', folder);
  if ~isfolder(folder)
    return
  end
  list = [folder, pathsep()];
  entries = dir(folder);
  for k = 1:numel(entries)
    name = entries(k).name;
    if entries(k).isdir && ~any(name(1) == '@+.') && ~any(strcmp(name, {'private', 'resources'}))
      list = [list, genpath(fullfile(folder, name))];
    end
  end
end
