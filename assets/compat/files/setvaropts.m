function options = setvaropts(options, varargin)
  % Say how variables in import options are read.
  % options = setvaropts(options, variables, Name, Value, ...), setvaropts(options, Name, Value, ...) for all
  % Names: Type, InputFormat, DatetimeFormat, TimeZone, TreatAsMissing, FillValue and DecimalSeparator.
  % InputFormat makes a variable of text a datetime.
  % Example:
  %   file = [tempname(), '.csv'];
  %   filewrite(file, {'day,temp'; '2024.03.01,20'});
  %   T = readtable(file, setvaropts(detectImportOptions(file), 'day', 'InputFormat', 'yyyy.MM.dd'))
  %   delete(file);
  chosen = mod(numel(varargin), 2);
  for k = compat_import_places('setvaropts', options, varargin(1:chosen))
    own = options.VariableOptions{k};
    own.Type = options.VariableTypes{k};
    own = compat_named_values('setvaropts', own, varargin(1 + chosen:end));
    if ~isempty(own.InputFormat) && ~strcmp(own.Type, 'duration')
      own.Type = 'datetime';
    end
    options.VariableTypes{k} = own.Type;
    options.VariableOptions{k} = rmfield(own, 'Type');
  end
end
