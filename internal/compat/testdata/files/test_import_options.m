% Nelson only
file = saved('Title\nid;day;site;temp\n007;01/02/2024;north;20,5\n008;03/02/2024;south;-999\n009;04/02/2024;;7\n');
options = detectImportOptions(file);
expect({options.VariableTypes, options.DataLines, options.VariableNamesLine}, ...
  {{'double', 'char', 'char', 'double'}, [3, Inf], 2});
expect(isequaln(readtable(file, options), readtable(file)), true);
options = setvartype(options, {'id', 'site'}, {'string', 'categorical'});
options = setvaropts(setvaropts(options, 'day', 'InputFormat', 'dd/MM/yyyy'), 'temp', 'TreatAsMissing', '-999');
T = readtable(file, options);
expect({T.id, day(T.day), isundefined(T.site), T.temp}, ...
  {["007"; "008"; "009"], [1; 3; 4], [false; false; true], [20.5; NaN; 7]});
refuses(@() readtable(file, setvartype(options, 'temp', 'int16')), 'FillValue');
options.SelectedVariableNames = {'temp', 'id'};
options.DataLines = [4, 5];
options.VariableNames{4} = 'celsius';
T = readtable(file, setvaropts(options, 4, 'FillValue', 0));
expect({T.Properties.VariableNames, T.celsius}, {{'celsius', 'id'}, [0; 7]});
expect({readmatrix(file, options), size(readcell(file, options))}, {[NaN, 8; 7, 9], [2, 2]});
options.MissingRule = 'omitrow';
refuses(@() readtable(file, options), 'MissingRule');

file = saved('one\r\n\r\n two\r\n');
expect(readlines(file), ["one"; ""; " two"; ""]);
writelines({'three'}, file, 'WriteMode', 'append');
expect(readlines(file, 'EmptyLineRule', 'skip'), ["one"; " two"; "three"]);
