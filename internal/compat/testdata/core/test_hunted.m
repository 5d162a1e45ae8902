% Nelson only
expect({(-3) ^ 2, (-2) ^ 3, [-3 7] .^ 2, (-2) .^ [1 3], [-2; 3] .^ [2 3]}, {9, -8, [9 49], [-2 -8], [4 -8; 9 27]}, 0);
expect([-4 0 Inf -Inf NaN] .^ -1, [-0.25 Inf 0 0 NaN], 0);
expect({(-4) ^ 0.5, [-1 2; 3 4] ^ 2, (-2) ^ true, [] .^ 2, (-1 + 1i) ^ 2}, {2i, [7 6; 9 22], -2, [], -2i});
expect({2.5 .^ uint8([3 0]), int32(9) ^ 0.5, int8([-2 2]) .^ -1}, {uint8([16 1]), int32(3), int8([-1 1])});
expect({uint8(5):-2:0, uint16(1):3, uint8(1):-1:3}, {uint8([5 3 1]), uint16([1 2 3]), uint8(zeros(1, 0))});
expect({uint16([0 256]) | false, true & int32([0 256])}, {[false true], [false true]});
expect({'a' * 2, true .^ true, mod(true, 2), sqrt(true), logical(single(2))}, {194, 1, 1, 1, true});

expect(acosh([1 2 Inf]), [0, log(2 + sqrt(3)), Inf]);
expect(acosh([-1 0]), [pi, pi / 2] * 1i);
expect(asech(0.5), log(2 + sqrt(3)));
expect({conv([1; 2; 3], [1 1], 'same'), conv([1 1], [1; 2; 3]), conv([1 1], 2)}, {[3; 5; 3], [1; 3; 5; 3], [2 2]});
A = [1 2i; 3 4 + 1i; 2 1i];
[U, S, V] = svd(A, "econ");
expect(norm(U * S * V' - A), 0);
[U, s, V] = svd(A.', 0, 'vector');
expect({size(U), s, size(V)}, {[2 2], svd(A), [3 3]});
expect(norm(pinv(A) * A - eye(2)), 0);
expect(permute(ones(1, 2, 3), [2 3 1])', ones(3, 2));
expect(max(ones(2, 3, 2), [], 3)', ones(3, 2));
[sorted, order] = sort([-3 1 2 3 -1], 'ComparisonMethod', 'abs');
expect({sorted, order}, {[1 -1 2 3 -3], [2 5 3 4 1]});
expect(sort([2 NaN -3; 0 1 NaN], 2, 'descend', 'MissingPlacement', 'last'), [2 -3 NaN; 1 0 NaN]);
expect(sort([2 NaN -3], 'MissingPlacement', 'first'), [NaN -3 2]);
expect({mod(-1, int8(3)), single([-1 0]) .^ -1}, {int8(2), single([-1 Inf])});
expect(norm([3 4], "fro"), 5);
keys = repmat([1 0 NaN], 1, 20);
[~, order] = sort(keys);
expect(order, [2:3:60, 1:3:60, 3:3:60]);
[~, order] = sort([keys; keys], 2, 'descend');
expect(order, repmat([3:3:60, 1:3:60, 2:3:60], 2, 1));
for keys = {repmat({'b'; 'a'}, 20, 1), repmat(["b"; "a"], 20, 1), repmat(int8([2; 1]), 20, 1), repmat([true; false], 20, 1)}
  [~, order] = sort(keys{1});
  expect(order, [2:2:40, 1:2:40]');
end
[U, S, V] = svd([1 5 3; 4 2 6]);
expect(U * S * V', [1 5 3; 4 2 6]);
expect(mod(7 * ones(2, 2, 2), single(4 * ones(2, 2, 2))), single(3 * ones(2, 2, 2)));

expect(string([1.5 1e10; pi -0.001]), ["1.5", "10000000000"; "3.1416", "-0.001"]);
expect({"a" + 1.5, 0.25 + "a", "a" + [1 2], string(single(0.5)), string(1 + 2i)}, ...
       {"a1.5", "0.25a", ["a1", "a2"], "0.5", "1+2i"});
expect(ismissing(string([NaN 0.5])), [true false]);
expect({regexp("a1b2", '\d', 'match'), regexp("a1", '\d', 'match', 'once'), regexp("a1", '\d')}, {["1", "2"], "1", 2});
expect(regexp("a1 b2", '(\w)(\d)', 'tokens'), {["a", "1"], ["b", "2"]});
expect({regexpi({'A'}, 'a', 'match'), regexp({'a', 'b'}, 'a', 'once')}, {{{'A'}}, {1, []}});
expect({numel(strrep('----', '--', '')), strrep('baaaac', 'aaa', 'X'), strrep('abab', 'ab', 'c')}, {0, 'bXXc', 'cc'});
expect({num2str([1 -2 3]), num2str([3 - 4i; 12]), str2double(['12'; '34'])}, {'1 -2  3', [' 3-4i'; '12+0i'], [12; 34]});

expect(sscanf('run 7: 2.5 go 8: -1e3', '%*s %d: %f'), [7; 2.5; 8; -1000]);
expect({sscanf('ab,12', '%[^,],%d'), sscanf('ab,12', '%[a-z]'), sscanf('x', '%*d%f')}, {[97; 98; 12], 'ab', []});
expect(sscanf('20240105', '%*4d%2d%2d'), [1; 5]);
[values, count, message, next] = sscanf('a 1 b x', '%*c %d ');
expect({values, count, isempty(message), next}, {1, 1, false, 7});
expect({sscanf('1 2 3', '%d', [2 Inf]), sscanf('1 2 3', '%d', [1 2])}, {[1 3; 2 0], [1 2]});

expect(compat_uniform({1, 2i; 3, 4}), [1 2i; 3 4]);
expect({compat_uniform({true; false}), compat_uniform({'a', 'b'}), compat_uniform(cell(1, 0))}, ...
       {[true; false], 'ab', zeros(1, 0)});
expect(compat_uniform(repmat({"a"}, 70, 2)), repmat("a", 70, 2));
expect(compat_uniform({struct('a', {{1}}), struct('a', 2)}), struct('a', {{1}, 2}));
refuses(@() compat_uniform({1, true}), 'result 2 a logical');
refuses(@() compat_uniform({1, [1 2]}), 'Result 2 is not a scalar');

timer = tic();
tic();
expect({class(timer), toc() <= toc(timer) + 0.01, toc(timer) < 600}, {'uint64', true, true});
expect(startsWith(evalc('toc(timer)'), 'Elapsed time is'), true);
rng("default");
first = rand();
rng(0, "twister");
expect(rand(), first);
format('rat');
expect(strtrim(evalc('disp(0.75)')), '3/4');
format();

folder = tempname();
mkdir(folder);
for name = {'a.txt', 'b.txt', 'c.csv', 'd.csv'}
  filewrite(fullfile(folder, name{1}), 'text');
end
delete(fullfile(folder, '*.txt'));
delete(string(fullfile(folder, 'c.csv')), fullfile(folder, 'none'));
expect(contains(lastwarn(), 'not found'), true);
left = dir(string(fullfile(folder, '*.*')));
expect({left(~[left.isdir]).name}, {'d.csv'});
[~, name, extension] = fileparts("x/y.m");
expect({name, extension}, {"y", ".m"});

name = tempname();
filewrite(name, sprintf('a 1\nb 2\nend'));
file = fopen(name);
expect({fscanf(file, '%*s %f', 1), fscanf(file, '%*s %f', 1), fscanf(file, '%s')}, {1, 2, 'end'});
fclose(file);
expect(strjust(['a  '; 'bc ']), ['  a'; ' bc']);
expect({abs(int16(-32768)), -int8([-128 1])}, {int16(32767), int8([127 -1])});

expect({["a", 1.5, 'b'], ["a"; 0.25], [[], "a"], ["a", {'b'}]}, {["a", "1.5", "b"], ["a"; "0.25"], "a", ["a", "b"]});
expect(strtrim(['  a '; ' b  ']), [' a'; 'b ']);
expect({strfind([1 2 1 2 1], [1 2 1]), strfind([true false], [0 1]), strfind([], 'a')}, {[1 3], [], []});

unequal = {{'ab'}, {'abc'}
           {[1 2]}, {[1; 2]}
           {{1}}, {1}
           {1}, 1
           1, {1}
           {NaN}, {NaN}
           {1, 2}, {1; 2}
           struct('e', {{1}}), struct('e', {{}})
           struct('a', 1), struct('b', 1)
           struct('a', {1, 2}), struct('a', {1, 3})
           struct('a', 1), {1}};
for k = 1:size(unequal, 1)
  expect([k, isequal(unequal{k, 1}, unequal{k, 2})], [k, 0]);
end
expect(isequal(struct('a', {{1, 'b', @sin}}, 'c', []), struct('c', [], 'a', {{true, 'b', @sin}})), true);
expect([isequaln({NaN}, {NaN}), isequal({}, {}), isequal({1}, {1}, {2}), isequaln({'a'}, {'ab'})], [true true false false]);
