% Nelson only
T = table([1; 4; 4], [30; 20; 10], 'VariableNames', {'a', 'b'});
TT = timetable(hours([1; 2; 3]), T.a, T.b, 'VariableNames', {'a', 'b'});

% Reductions give one row. Nelson's max, min and var gave back as many as they got.
expect({table2array(max(T)), table2array(min(T)), table2array(var(T))}, {[4, 30], [1, 10], [3, 100]});
expect({table2array(mode(T)), table2array(prod(T))}, {[4, 10], [16, 6000]});
expect({class(max(TT)), table2array(max(TT)), table2array(mean(TT))}, {'table', [4, 30], [3, 20]});
refuses(@() max(T, [], 2), 'T{:, :}');

% Tables are paired by name.
expect(table2array(T + T(:, [2, 1])), [2, 60; 8, 40; 8, 20]);
expect(table2array(mean(T) - T), [2, -10; -1, 0; -1, 10]);
expect(table2array((T - mean(T)) ./ std(T)), [[-2; 1; 1] / sqrt(3), [1; 0; -1]]);
named = table([1; 2], 'RowNames', {'x'; 'y'});
expect(table2array(named - named([2, 1], :)), [0; 0]);
refuses(@() T + renamevars(T, 'a', 'c'), 'different variables');
refuses(@() T + head(T, 2), 'sizes');
refuses(@() table({'x'}, 'VariableNames', {'site'}) + 1, 'variable site');

% Arrays expand, and a result has its own class.
expect(table2array(T .* [1, 2]), [1, 60; 4, 40; 4, 20]);
expect(table2array([1; 2; 3] - T), [0, -29; -2, -18; -1, -7]);
expect({table2array(2 * T), table2array(T / 2)}, {2 * T{:, :}, T{:, :} / 2});
expect(table2array(T > 2 & ~(T == 20)), logical([0, 1; 1, 0; 1, 1]));
expect(class(table2array(T > 2)), 'logical');
expect(table2array(table([true; false]) + 1), [2; 1]);
refuses(@() 2 / T, 'need a number');
centred = TT - mean(TT);
expect({class(centred), hours(centred.Time), centred.b}, {'timetable', [1; 2; 3], [10; 0; -10]});
expect(table2array(TT .* 2), 2 * T{:, :});
swapped = TT([2, 1, 3], :);
refuses(@() TT + swapped, 'synchronize');
refuses(@() times(2, datetime(2024, 3, 1)), 'start time');
refuses(@() rdivide(2, categorical(1)), 'double');

% Shapes
refuses(@() length(T), 'height');
expect([isscalar(T), isvector(T), isscalar(T(1, 1)), isvector(TT(:, 1)), numel(TT), ndims(TT)], [0, 0, 1, 1, 6, 2]);
expect({table2array(repmat(T(1, :), 2, 1)), table2array(fliplr(TT))}, {[1, 30; 1, 30], [T.b, T.a]});
refuses(@() repmat(T, 2), 'only the rows');

% The row times outlast a change of variables.
changed = movevars(renamevars(removevars(addvars(TT, [7; 8; 9], 'NewVariableNames', 'c'), 1), 'b', 'z'), 'c', 'Before', 1);
expect({changed.Properties.VariableNames, hours(changed.Time), changed.c}, {{'c', 'z'}, [1; 2; 3], [7; 8; 9]});
refuses(@() rdivide(2, "4"), 'double');
refuses(@() times("4", 2), 'double');
