% Nelson only
% One table as people, spreadsheets and loggers save it.
clean = 'time,site,temp\n2024-03-01 10:00,Oslo,1200.5\n2024-03-13 11:00,Bern,21\n2024-03-20 12:00,Oslo,-3\n';
want = readtable(saved(clean));
same = {strrep(clean, '\n', '\r'), clean(1:end - 2), [clean, '\n  \n,,\n'], strrep(clean, '\n', ',\n'), ...
  strrep(clean, ',', ', '), strrep(clean, ',', '\t'), ['sep=|\n', strrep(clean, ',', '|')], ...
  strrep(strrep(clean, ',', ';'), '1200.5', '1.200,5'), strrep(clean, '1200.5', '"1,200.5"'), ...
  strrep(clean, '1200.5', '1.2005E+03'), regexprep(clean, '2024-03-(\d\d)', '$1.03.2024'), ...
  regexprep(clean, '2024-03-(\d\d)', '3/$1/2024'), regexprep(clean, '2024-03-(\d\d)', '$1 Mar 2024')};
for k = 1:numel(same)
  file = saved(same{k});
  expect({k, isequaln(noticed(@() readtable(file), ''), want)}, {k, true});
end
skipping = {['Report\n\n', clean], ['# Exported: today\n', clean], strrep(clean, 'temp\n', 'temp\n-,-,degC\n')};
for k = 1:numel(skipping)
  file = saved(skipping{k});
  expect({k, isequaln(noticed(@() readtable(file), 'skipped'), want)}, {k, true});
end
expect(size(noticed(@() readmatrix(saved('site,temp\na,1\nb,2\nTotal,3\n')), '''Total'' on line 4')), [3, 2]);

file = tempname();
encoded = {[double('a,b'), 10, double('1,x'), 0, 10, double('2,y'), 10], 'line 2'
  [double('a,b'), 10, double('1,caf'), 233, 10], 'Encoding'
  [255, 254, kron([double('a,b'), 10, double('1,2'), 10], [1, 0])], 'UTF-16'};
for k = 1:3
  id = fopen(file, 'w');
  fwrite(id, uint8(encoded{k, 1}), 'uint8');
  fclose(id);
  refuses(@() readtable(file), encoded{k, 2});
  refuses(@() readcell(file), encoded{k, 2});
end
expect(readmatrix(file, 'Encoding', 'UTF-16'), [1, 2]);
id = fopen(file, 'w');
fclose(id);
expect(size(noticed(@() readtable(file), 'is empty')), [0, 0]);
