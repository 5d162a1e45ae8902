% Nelson only
clean = 'time,site,temp\n2024-03-13 10:00:00,Oslo,20.5\n2024-03-14 11:30:00,Lima,-1234.25\n2024-03-15 12:00:00,Oslo,\n';
T = noticed(@() readtable(saved(clean)), '');
expect(T.Properties.VariableNames, {'time', 'site', 'temp'});
expect(datevec(T.time), [2024, 3, 13, 10, 0, 0; 2024, 3, 14, 11, 30, 0; 2024, 3, 15, 12, 0, 0]);
expect({T.site, T.temp}, {{'Oslo'; 'Lima'; 'Oslo'}, [20.5; -1234.25; NaN]});

% The same data as people save it
semicolons = strrep(strrep(clean, ',', ';'), '.', ',');
variants = {strrep(clean, '\n', '\r\n'), strrep(clean, '\n', '\r'), [char(65279), clean], clean(1:end - 2), ...
            strrep(clean, ',', '\t'), strrep(clean, ',', '|'), strrep(clean, ',', ' , '), semicolons, ...
            strrep(semicolons, '1234', '1.234'), ['sep=;\n', semicolons], strrep(clean, '-1234.25', '"-1,234.25"'), ...
            ['\n', strrep(clean, '\n', '\n\n'), ',,\n'], strrep(clean, '\n', ',\n'), strrep(clean, 'Oslo', '"Oslo"'), ...
            strrep(clean, 'Oslo,\n', 'Oslo,NA\n'), strrep(clean, 'Oslo,\n', 'Oslo\n'), strrep(clean, ' 1', 'T1'), ...
            regexprep(clean, '2024-03-(..)', '$1/03/2024'), regexprep(clean, '2024-03-(..)', '3/$1/2024'), ...
            regexprep(semicolons, '2024-03-(..)', '$1.03.2024')};
for k = 1:numel(variants)
  expect([k, isequaln(noticed(@() readtable(saved(variants{k})), ''), T)], [k, 1]);
end
titled = {['Logger 7\n', clean], ['Logger 7,,\n,,\n', clean], ['# rate, in Hz: 2\nSerial,1234\n\n', clean], ...
          strrep(clean, 'temp\n', 'temp\nUTC,,degC\n')};
for k = 1:numel(titled)
  expect([k, isequaln(noticed(@() readtable(saved(titled{k})), 'skipped'), T)], [k, 1]);
end

% Options
U = readtable(saved(['a;b;c\n1;2;3\n', semicolons]), 'NumHeaderLines', 2, 'Delimiter', ';', 'DecimalSeparator', ',');
expect(isequaln(U, T), true);
expect(getfield(readtable(saved(clean), "TextType", "string"), 'site'), ["Oslo"; "Lima"; "Oslo"]);
expect(class(getfield(readtable(saved(clean), 'DatetimeType', 'text'), 'time')), 'cell');
expect(getfield(readtable(saved('a,b\n1,-999\n2,3\n'), 'TreatAsMissing', '-999'), 'b'), [NaN; 3]);
expect(getfield(readtable(saved('a,b\n% off\n2,3\n'), 'CommentStyle', '%'), 'b'), 3);
expect(getfield(readtable(saved('1,2\n3,4\n')), 'Var2'), [2; 4]);
expect(getfield(readtable(saved('1,2\n3,4\n'), 'ReadVariableNames', true), 'x2'), 4);
expect(getfield(readtable(saved('a,b\nc,d\n'), 'ReadVariableNames', false), 'Var1'), {'a'; 'c'});
U = readtable(saved('k,v\na,1\nb,2\n'), 'ReadRowNames', true);
expect(U{'b', 'v'}, 2);
headings = saved('air temp (C),2nd,a,a,\n1,2,3,4,5\n');
expect(getfield(readtable(headings), 'Properties', 'VariableNames'), {'airTemp_C_', 'x2nd', 'a', 'a_1', 'Var5'});
expect(getfield(readtable(headings, 'VariableNamingRule', 'preserve'), 'air temp (C)'), 1);
refuses(@() readtable(headings, 'Sheet', 2), '''Sheet'' is not supported');
refuses(@() readtable('absent.csv'), 'no file absent.csv');
file = saved('a,b\n1,2\n3,4\n');
expect(getfield(readtable(file, detectImportOptions(file)), 'b'), [2; 4]);

% Quotes
U = readtable(saved('id,text\n1,"a, b"\n2,"say ""hi"""\n3,"two\nlines"\n4,5" pipe\n5,""\n'));
expect(U.text, {'a, b'; 'say "hi"'; sprintf('two\nlines'); '5" pipe'; ''});
refuses(@() readtable(saved('a,b\n1,2\n3,"x\n')), 'line 3');

% Numbers are rounded as the language rounds them.
U = readtable(saved('x\n0.1\n-1.5e-7\n0.30000000000000004\n1e300\n.5\n+7.\n-Inf\n'));
expect(U.x, [0.1; -1.5e-7; 0.30000000000000004; 1e300; 0.5; 7; -Inf], 0);

% Other kinds of column
U = readtable(saved('span,stamp\n01:30:00,2024-03-01T10:00:00.250+02:00\n00:00:01.5,2024-03-01T09:00:00Z\n'));
expect({seconds(U.span), cellstr(U.stamp)}, {[5400; 1.5], {'2024-03-01 08:00:00.250'; '2024-03-01 09:00:00.000'}});
expect(hour(getfield(readtable(saved('time\n2024-03-01 10:00\n2024-03-01 11:00\n')), 'time')), [10; 11]);
expect(getfield(readtable(saved('x  y\n 1  2\n10 20\n')), 'y'), [2; 20]);
expect([size(readtable(saved('a,b\n'))), size(readtable(saved('\n')))], [0, 2, 0, 0]);

% What is doubtful or lost is named.
U = noticed(@() readtable(saved('day,x\n01/02/2024,1\n03/02/2024,2\n')), '''01/02/2024'' on line 2');
expect(U.day, {'01/02/2024'; '03/02/2024'});
refuses(@() readtable(saved('a;b\n1;1.234\n2;5.678\n')), '''1.234'' on line 2');
refuses(@() readtable(saved('a,b\n1,"1,234"\n')), 'DecimalSeparator');
refuses(@() readtable(saved('temp\n1,5\n2,25\n')), 'one number or two');
expect(getfield(readtable(saved('temp\n1,5\n2,25\n'), 'DecimalSeparator', ','), 'temp'), [1.5; 2.25]);
expect(getfield(noticed(@() readtable(saved('a,b\n1,2\n\n2,ERR\n3,4\n')), '''ERR'' on line 4'), 'b'), [2; NaN; 4]);
expect(getfield(noticed(@() readtable(saved('a,b\n1,2\n3,4,5\n6,7\n')), '''5'' on line 3'), 'Var3'), [NaN; 5; NaN]);

% What is written is read again.
T.kind = categorical({'a, b'; 'c'; 'c'});
T.span = T.time - T.time(1);
file = [tempname(), '.csv'];
writetable(T, file);
expect(isequaln(convertvars(readtable(file), 'kind', 'categorical'), T), true);
