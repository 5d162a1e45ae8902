% Nelson only
T = table({'b'; 'a'; 'b'}, [3; 5; 9], [4; 12; 12], 'VariableNames', {'site', 'x', 'y'});
B = rowfun(@hypot, T, 'InputVariables', {'x', 'y'}, 'OutputVariableNames', 'r');
expect({B.Properties.VariableNames, B.r}, {{'r'}, [5; 13; 15]});
B = rowfun(@(u, v) deal(sum(u .* v), max(v)), T, 'GroupingVariables', 'site', 'NumOutputs', 2);
expect({B.site, B.GroupCount, B.Var3, B.Var4}, {{'a'; 'b'}, [1; 2], [60; 120], [12; 12]});
expect(rowfun(@upper, T(:, 1), 'ExtractCellContents', true, 'OutputFormat', 'cell'), {'B'; 'A'; 'B'});

S = stack(T, {'y', 'x'});
expect({S.Properties.VariableNames, S.y_x, cellstr(S.y_x_Indicator(1:3)), S.site(2:3)}, ...
       {{'site', 'y_x_Indicator', 'y_x'}, [4; 3; 12; 5; 12; 9], {'y'; 'x'; 'y'}, {'b'; 'a'}});

G = grouptransform(T, 'site', 'meancenter');
expect([G.x, G.y], [-3 -4; 0 0; 3 4]);
G = grouptransform(T, 'site', @sum, 'x');
expect([G.x, G.y], [12 4; 5 12; 12 12]);
G = groupfilter(T, 'site', @(v) v == max(v), 'x');
expect(G.x, [5; 9]);
G = groupfilter(T, 'site', @(v) numel(v) > 1);
expect(G.x, [3; 9]);
refuses(@() grouptransform(T, 'site', @(v) [v; v]), 'one row for a group');

A = [1 2; 3 4];
TT = array2timetable(A, 'SampleRate', 10);
expect({seconds(TT.Time), TT.A2}, {[0; 0.1], [2; 4]});

scores = table([2; NaN; 7; 5], [1; 2; 3; 4], 'VariableNames', {'score', 'id'});
expect({getfield(topkrows(scores, 2, 'score'), 'id'), getfield(topkrows(scores, 9, 1, 'ascend'), 'id')}, {[3; 4], [1; 4; 3; 2]});
