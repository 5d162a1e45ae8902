% Nelson only
time = datetime(2024, 3, 1, [9; 10; 11; 12], 0, 0);
site = categorical({'b'; 'a'; 'b'; 'a'});
temp = [3; -999; 8; 5];
note = {'x'; ''; 'z'; 'w'};
T = table(time, site, temp, note);
expect(T.Properties.VariableNames, {'time', 'site', 'temp', 'note'});
expect([size(T), height(T), width(T)], [4, 4, 4, 4]);
expect([T.temp(end), hour(T.time(end)), T{end, 'temp'}], [5, 12, 5]);
expect(T.note{3}, 'z');
expect(T.temp([1, 3]), [3; 8]);
expect(T.time.Hour, [9; 10; 11; 12]);
expect(T(T.site == 'b', :).temp, [3; 8]);
expect(size(T(T.temp > 100, :)), [0, 4]);
expect(T{:, vartype('numeric')}, temp);
expect([getfield(head(T, 1), 'temp'), getfield(tail(T, 1), 'temp')], [3, 5]);
refuses(@() T.Temp, 'The variables are: time, site, temp, note');

% Assigning to part of a variable keeps the rest of it.
T.temp(T.temp == -999) = NaN;
expect(T.temp, [3; NaN; 8; 5]);
T.temp(end) = 6;
T.note{1} = 'y';
T.site(4) = 'c';
T.time.Format = 'HH:mm';
T.Properties.VariableUnits = {'', '', 'C', ''};
expect({T.temp, T.note, cellstr(T.site(4)), char(T.time(1))}, {[3; NaN; 8; 6], {'y'; ''; 'z'; 'w'}, {'c'}, '09:00'});
expect(T(:, [3, 1]).Properties.VariableUnits, {'C', ''});

% That holds for a table from any source.
plain = table([1; 2], [3; 4], 'VariableNames', {'a', 'b'});
sources = {array2table([1, 3; 2, 4], 'VariableNames', {'a', 'b'}), struct2table(struct('a', [1; 2], 'b', [3; 4])), ...
           cell2table({1, 3; 2, 4}, 'VariableNames', {'a', 'b'}), abs(plain .* -1), (plain + plain) ./ 2, ...
           renamevars(renamevars(plain, {'a', 'b'}, {'x', 'y'}), {'x', 'y'}, {'a', 'b'}), removevars(plain, 'a'), ...
           [plain(1, :); plain(2, :)], [plain(:, 1), plain(:, 2)], head(plain), tail(plain)};
for k = 1:numel(sources)
  U = sources{k};
  U.b(2) = 9;
  expect([k; U.b], [k; 3; 9]);
end

% Rows and variables
U = T;
U(isnan(U.temp), :) = [];
U.note = [];
U(end + 1, :) = {datetime(2024, 3, 2), 'd', 1};
U = [U; {datetime(2024, 3, 3), 'a', 2}; U(1, [3, 2, 1])];
U{1, 'temp'} = 0;
expect({U.temp, day(U.time), double(U.site)}, {[0; 8; 6; 1; 2; 3], [1; 1; 1; 2; 3; 1], [2; 2; 3; 4; 1; 2]});
U.Properties.VariableNames{3} = 'heat';
expect(getfield(addvars(U, U.heat, 'NewVariableNames', 'copy', 'Before', 'site'), 'Properties', 'VariableNames'), ...
       {'time', 'copy', 'site', 'heat'});
expect(class(getfield(convertvars(T, 'note', 'categorical'), 'note')), 'categorical');
blank = table('Size', [2, 3], 'VariableTypes', {'double', 'string', 'datetime'});
expect(ismissing(blank), logical([0, 1, 1; 0, 1, 1]));
expect(size(table2cell(T)), [4, 4]);
expect(isequaln(cell2table(table2cell(T), 'VariableNames', T.Properties.VariableNames), T), true);
expect(isequaln(struct2table(table2struct(T)), T), true);

% Order
[S, order] = sortrows(T, {'site', 'time'}, {'ascend', 'descend'});
expect([order, S.temp], [2, NaN; 3, 8; 1, 3; 4, 6]);
expect(getfield(sortrows(T, 'temp'), 'temp'), [3; 6; 8; NaN]);
expect(getfield(sortrows(T, -3, 'MissingPlacement', 'last'), 'temp'), [8; 6; 3; NaN]);
expect(getfield(sortrows(T, "note"), 'note'), {''; 'w'; 'y'; 'z'});
expect(getfield(unique(T([3, 1, 3], :)), 'temp'), [3; 8]);

% Missing values
expect(find(ismissing(T)), [10; 14]);
expect(getfield(rmmissing(T), 'temp'), [3; 8; 6]);
expect(height(rmmissing(T, 'DataVariables', 'time')), 4);
expect(getfield(fillmissing(T, 'linear', 'DataVariables', 'temp'), 'temp'), [3; 5.5; 8; 6]);
expect(getfield(fillmissing(T, 'previous'), 'note'), {'y'; 'y'; 'z'; 'w'});
refuses(@() fillmissing(T, 'linear'), 'variable note');
expect(sum(ismissing(standardizeMissing(T, {8, 'c'}))), [0, 1, 2, 1]);

% Display
expect(regexprep(evalc('disp(T(2, :))'), '[ _]+', ' '), sprintf(' time site temp note\n \n 10:00 a NaN {''''}\n'));
facts = summary(T);
expect({facts.temp.Median, facts.temp.NumMissing, facts.site.Counts, hour(facts.time.Max)}, {6, 1, [1; 2; 1], 12});
expect(contains(evalc('summary(T)'), 'temp: 4x1 double'), true);
