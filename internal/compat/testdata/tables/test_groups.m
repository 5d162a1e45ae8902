% Nelson only
time = datetime(2024, 3, 1, [9; 9; 15; 33; 81], [0; 30; 0; 0; 0], 0);
site = {'b'; 'a'; 'b'; 'b'; ''};
temp = [3; 4; 8; NaN; 1];
T = table(time, site, temp);

G = groupsummary(T, 'site', {'mean', 'max', 'std', 'nummissing'}, 'temp');
expect(G.Properties.VariableNames, {'site', 'GroupCount', 'mean_temp', 'max_temp', 'std_temp', 'nummissing_temp'});
expect(G.site, {'a'; 'b'; ''});
expect(G{:, 2:end}, [1, 4, 4, 0, 0; 3, 5.5, 8, sqrt(12.5), 1; 1, 1, 1, 0, 0]);
expect(getfield(groupsummary(T, "site", "sum", "temp", 'IncludeMissingGroups', false), 'sum_temp'), [4; 11]);
expect(getfield(groupsummary(T, 'site', @(x) numel(x), 'temp'), 'fun1_temp'), [1; 3; 1]);
G = groupsummary(T, 'site', {'min', 'range'}, 'time');
expect([hour(G.min_time), hours(G.range_time)], [9, 0; 9, 24; 9, 0]);
expect(getfield(groupsummary(T, [], 'median', 'temp'), 'median_temp'), 3.5);
refuses(@() groupsummary(T, 'time', 'mean'), 'does not apply to site');
refuses(@() groupsummary(T, 'site', 'day', 'mean', 'temp'), 'datetime');

% Bins
G = groupsummary(T, 'time', 'day', 'mean', 'temp');
expect({cellstr(G.day_time), G.mean_temp}, {{'01-Mar-2024'; '02-Mar-2024'; '04-Mar-2024'}, [5; NaN; 1]});
expect(day(datetime(G.day_time)), [1; 2; 4]);
expect(getfield(groupsummary(T, 'time', 'day', 'IncludeEmptyGroups', true), 'GroupCount'), [3; 1; 0; 1]);
expect(getfield(groupsummary(T, 'time', 'hour'), 'GroupCount'), [2; 1; 1; 1]);
expect(getfield(groupsummary(T, 'time', hours(12)), 'GroupCount'), [2; 1; 1; 1]);
expect(getfield(groupsummary(T, 'time', 'week'), 'GroupCount'), [4; 1]);
expect(cellstr(getfield(groupsummary(T, 'time', 'month'), 'month_time')), {'Mar-2024'});
expect(cellstr(getfield(groupsummary(T, 'time', 'dayname'), 'dayname_time')), {'Monday'; 'Friday'; 'Saturday'});
G = groupsummary(T, {'site', 'time'}, {'none', 'hourofday'}, 'min', 'temp');
expect({cellstr(G.hourofday_time), G.min_temp}, {{'9'; '9'; '15'; '9'}, [4; 3; 8; 1]});
expect(cellstr(getfield(groupcounts(T, 'temp', [0, 5, 10]), 'disc_temp')), {'[0, 5)'; '[5, 10]'; '<undefined>'});

% Arrays
[B, keys, sizes] = groupsummary([1; 2; 2; 5; 7; 7; 5], [1; 1; 1; 2; 2; 2; 2], {'mode', 'numunique', 'var'});
expect({B, keys, sizes}, {[2, 2, 1 / 3; 5, 2, 4 / 3], [1; 2], [3; 4]});
[counts, keys] = groupcounts([5; 3; 5]);
expect([counts, keys], [1, 3; 2, 5]);

expect(getfield(groupcounts(T, 'site'), 'Percent'), [20; 60; 20]);
[groups, keys] = findgroups(T(:, 'site'));
expect({groups, keys.site}, {[2; 1; 2; 2; NaN], {'a'; 'b'}});
expect(hour(splitapply(@max, T.time, groups)), [9; 9]);
V = varfun(@max, T, 'InputVariables', 'temp', 'GroupingVariables', 'site');
expect({V.site, V.GroupCount, V.max_temp}, {{'a'; 'b'}, [1; 3], [4; 8]});
expect(varfun(@class, T, 'OutputFormat', 'cell'), {'datetime', 'cell', 'double'});
expect(varfun(@isnumeric, T, 'OutputFormat', 'uniform'), [false, false, true]);
expect(getfield(varfun(@(x) 2 * x, T, 'InputVariables', @isnumeric), 'Fun_temp'), 2 * temp);
