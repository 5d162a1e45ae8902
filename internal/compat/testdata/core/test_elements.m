% Nelson only
expect(mod([7; -7], [2 3 4]), [1 1 3; 1 2 1]);
expect(rem([7; -7], [2 3 4]), [1 1 3; -1 -1 -3]);
expect(mod(int8([-7 7 5]), int8([3 -3 0])), int8([2 -2 5]));
expect(mod(int64([-7 1; 2 3]), 3), int64([2 1; 2 0]));
refuses(@() mod([1 2], [1 2 3]), 'incompatible');
expect(xor([true; false], [true false]), [false true; true false]);

expect(round(pi, 3), 3.142, 0);
expect(round([1.26 2.5; -1.25 0], 1), [1.3 2.5; -1.3 0], 0);
expect(round(863178137, -2), 863178100, 0);
expect(round([1253 1.345 120.44 0], 2, 'significant'), [1300 1.3 120 0], 0);
expect(round([1e300 Inf NaN 0], 400), [1e300 Inf NaN 0], 0);
expect(round(single(2.567), 2), single(2.57), 0);
expect(round(1.26 - 2.34i, 1), 1.3 - 2.3i);
expect(round([], 2), []);
ties = [-2.5 -1.5 0.5 1.5];
expect(round(ties, 'TieBreaker', 'even'), [-2 -2 0 2]);
expect(round(ties, 'TieBreaker', 'odd'), [-3 -1 1 1]);
expect(round(ties, 'TieBreaker', 'tozero'), [-2 -1 0 1]);
expect(round(ties, 'TieBreaker', 'plusinf'), [-2 -1 1 2]);
refuses(@() round(1, 0.5), 'whole number');

expect(NaN(2), [NaN NaN; NaN NaN]);
expect(nan(2), [NaN NaN; NaN NaN]);
expect(inf(2), [Inf Inf; Inf Inf]);
expect(Inf(1, 2, 'single'), single([Inf Inf]));
expect(NaN(0, 2), zeros(0, 2));
expect(NaN(2, 1), [NaN; NaN]);
expect(true([1 2]), [true true]);
expect(false(size([])), logical([]));
expect(eps([1 -4; 0 Inf]) ./ [eps 4 * eps; 2 ^ -1074 1], [1 1; 1 NaN]);
expect(eps(single([1 2])), single([2 ^ -23, 2 ^ -22]), 0);
expect(linspace(0, 1, 2.7), [0 1]);
expect(linspace(0, 1i, 3), [0 0.5i 1i]);

expect('19' - '0', [1 9]);
expect('a' + 1, 98);
expect(cellstr('a' + "b"), {'ab'});
expect([true true] * [true; true], 2);
expect([true; true] .* [true false true], [1 0 1; 1 0 1]);
expect(true / true, 1);
expect(uint8([200 3]) + -3, uint8([197 0]));
expect(300 - uint8([100 200]), uint8([200 100]));
expect(int8([100 -100]) - 2.5, int8([98 -103]));
expect(uint8([200 3]) .* uint8([2 3]), uint8([255 9]));
expect(uint8([100 2]) * uint8(3), uint8([255 6]));
expect(uint8([100 2]) .* [true false], uint8([100 0]));
expect(int32([7 8]) ./ [2 0], int32([4 2147483647]));

expect(atanh([2, -1 - 1i]), [log(3) / 2 + pi / 2 * 1i, (log(-1i) - log(2 + 1i)) / 2]);
expect(nextpow2([0.5 0; 1000 1024]), [-1 0; 10 10]);
expect(sort(roots([0 1 -1 0 0])), [0; 0; 1]);
expect(roots(3), zeros(0, 1));
expect(kron(single([1; 2]), [1 2]), single([1 2; 2 4]));
expect(datenum(2024, [1 14 25], 1), [739252 739649 739983]);
expect(datenum([2024 14 1]), 739649);

expect(int2str(2.5), '3');
expect(int2str([1.5 20; 3 4]), ['2  20'; '3   4']);
expect(str2double({'-inf', '+inf', '-i', '2', '-ill'}), [-Inf Inf complex(0, -1) 2 NaN]);
expect(str2double('-inf'), -Inf);
expect(str2double(5), NaN);
expect(regexprep('ab', {'a', 'b'}, {'b', '2'}), '22');
expect(regexprep({'ab', 'b'}, {'a', 'b'}, 'x'), {'xx', 'x'});
expect(char({}), '');

expect(class(cat(3, uint8(1), uint8(2))), 'uint8');
expect(cat(3, {1}, {'a'}), reshape({1, 'a'}, 1, 1, 2));
expect(cat(3, [], [true false], [true true]), reshape([true false true true], 1, 2, 2));
expect(cat(3, ones(1, 1, 1, 2), reshape([2 3], 1, 1, 1, 2)), reshape([1 2 1 3], 1, 1, 2, 2));
expect(cat(1, [1 2], [3 4]), [1 2; 3 4]);
refuses(@() cat(3, [1 2], [1; 2]), 'same size');
