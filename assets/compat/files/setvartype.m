function options = setvartype(options, varargin)
  % Choose the class of variables in import options.
  % options = setvartype(options, type), setvartype(options, variables, type) with one type, or one for each
  % Example:
  %   file = [tempname(), '.csv'];
  %   filewrite(file, {'id,site'; '007,north'});
  %   T = readtable(file, setvartype(detectImportOptions(file), {'id', 'site'}, {'string', 'categorical'}))
  %   delete(file);
  places = compat_import_places('setvartype', options, varargin(1:end - 1));
  types = reshape(compat_text_cell(varargin{end}), 1, []);
  if ~any(numel(types) == [1, numel(places)])
    error('setvartype: give one type, or one for each variable.');
  end
  for k = 1:numel(places)
    options.VariableTypes{places(k)} = types{min(k, numel(types))};
  end
end
