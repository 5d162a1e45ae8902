% Nelson only
A = table([3; 1; 2; 1; NaN], {'c'; 'a'; 'b'; 'd'; 'e'}, 'VariableNames', {'id', 'name'});
B = table([1; 4; 1; 3; NaN], [10; 40; 11; 30; 50], 'VariableNames', {'id', 'x'});
[T, ia, ib] = innerjoin(A, B);
expect({T.Properties.VariableNames, T.id, T.x, ia, ib}, ...
  {{'id', 'name', 'x'}, [1; 1; 1; 1; 3], [10; 11; 10; 11; 30], [2; 2; 4; 4; 1], [1; 3; 1; 3; 4]});
T = outerjoin(A([1, 3], :), B([2, 4], :), 'MergeKeys', true);
expect({T.id, T.name, T.x}, {[2; 3; 4], {'b'; 'c'; ''}, [NaN; 30; 40]});
T = outerjoin(A, B, 'Type', 'left');
expect({T.id_A, T.id_B}, {[1; 1; 1; 1; 2; 3; NaN], [1; 1; 1; 1; NaN; 3; NaN]});
expect(size(innerjoin(A(3, :), B)), [0, 3]);
T = join(A([1, 2, 4], :), B([1, 4], :));
expect({T.name, T.x}, {{'c'; 'a'; 'd'}, [30; 10; 10]});
refuses(@() join(A, B), 'exactly one row');

T = table([2; 2; 1; 2], {'b c'; 'a'; 'a'; 'a'}, [3; 4; 8; 1], 'VariableNames', {'day', 'site', 'temp'});
U = unstack(T, 'temp', 'site');
expect({U.Properties.VariableNames, U{:, :}}, {{'day', 'a', 'bC'}, [2, 5, 3; 1, 8, NaN]});
U = unstack(T, 'temp', 'site', 'AggregationFunction', @max);
expect(U.a, [4; 8]);
M = mean(T(:, {'day', 'temp'}));
expect(M.temp, 4);
refuses(@() sum(T), 'site');
expect({tabulate(T.site), tabulate([1, 3, 3, 3])}, {{'b c', 1, 25; 'a', 3, 75}, [1, 1, 25; 2, 0, 0; 3, 3, 75]});
expect(sort(datasample(1:5, 3, 'Replace', false, 'Weights', [1, 0, 2, 0, 3])), [1, 3, 5]);
expect({datasample([1, 2; 3, 4], 2, 'Weights', [0, 1]), size(datasample(T, 7))}, {[3, 4; 3, 4], [7, 3]});
