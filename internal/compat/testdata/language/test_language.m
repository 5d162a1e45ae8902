% Nelson only
m = containers_Map({'b', 'a'}, [2 1]);
m('c') = 3;
expect({keys(m), values(m), m.Count, length(m), m.KeyType, m.ValueType}, {{'a', 'b', 'c'}, {1, 2, 3}, 3, 3, 'char', 'double'});
expect({m('a'), m("b"), m.keys(), m.isKey('a'), isKey(m, {'a', 'z', 1})}, {1, 2, {'a', 'b', 'c'}, true, logical([1 0 0])});
expect(m.values({'c', 'a'}), {3, 1});
expect({class(m), isa(m, 'containers.Map'), isobject(m), size(m)}, {'containers.Map', true, true, [3 1]});
n = m; n('d') = 4; remove(n, 'a'); m.remove('b');
expect(keys(m), {'c', 'd'});
refuses(@() m('zz'), 'not present');
refuses(@() m(1), 'key type');
refuses(@() remove(m, {'c', 'zz'}), 'not present');
expect(m.Count, 2);
expect(keys([m; containers_Map('e', 5)]), {'c', 'd', 'e'});
expect(isempty(strfind(evalc('m'), 'Count: 2')), false);
e = containers_Map(); expect({isempty(e), keys(e), values(e), isKey(e, 'a')}, {true, cell(1, 0), cell(1, 0), false});
e('v') = [4 5]; e('s') = struct('x', 1); e('c') = {1, 2}; e('') = []; e('t') = ["a", "b"];
expect({e('v')(2), e('s').x, e('c'), e(''), e('t')}, {5, 1, {1, 2}, [], ["a", "b"]});
names = {'t', 'v'}; expect(e(names{end}), [4 5]);
holder.map = e; holder.map('w') = 1; expect(e('w'), 1);
big = containers_Map('KeyType', 'int32', 'ValueType', 'any');
for k = 300:-1:1, big(k) = k ^ 2; end
expect({big.Count, big(17), keys(big), isKey(big, 0)}, {300, 289, num2cell(int32(1:300)), false});
names = compose('k%03d', 1:200); big = containers_Map(names, 1:200); remove(big, 'k001');
expect({keys(big), big('k150')}, {names(2:end), 150});
expect(values(containers_Map([2 1 2], {'x', 'y', 'z'})), {'y', 'z'});
loose = containers_Map({'a'}, {1}, 'UniformValues', false); loose('b') = 'text'; expect(loose.ValueType, 'any');

p = inputParser; p.FunctionName = 'area';
addRequired(p, 'width', @isnumeric);
p.addOptional('height', 1, @(v) validateattributes(v, {'numeric'}, {'positive'}));
addParameter(p, 'units', 'in', @ischar);
p.addParameter('shape', {'square'}, @(v) any(validatestring(v, {'square', 'round'})));
parse(p, 7); expect(p.Results, struct('height', 1, 'shape', {{'square'}}, 'units', 'in', 'width', 7));
expect(p.UsingDefaults, {'height', 'shape', 'units'});
p.parse(7, 2, 'UN', 'cm'); expect({p.Results.height, p.Results.units, p.Results.units(1)}, {2, 'cm', 'c'});
field = 'units'; expect(p.Results.(field), 'cm');
parse(p, 7, struct('units', 'm')); expect(p.Results.units, 'm');
parse(p, 7, "shape", 'round'); expect(p.Results.shape, 'round');
refuses(@() parse(p, 'a'), 'It must satisfy');
refuses(@() parse(p, 1, -1), 'to be positive');
refuses(@() parse(p), 'Not enough');
refuses(@() parse(p, 1, 2, 'colour', 1), 'not a recognized');
refuses(@() parse(p, 1, 2, 'units'), 'No value');
p.KeepUnmatched = true; parse(p, 1, 'colour', 3); expect(p.Unmatched, struct('colour', 3));
refuses(@() parse(1), 'inputParser');

validateattributes([1 2 3], {'numeric'}, {'row', 'increasing', 'integer', 'size', [1 NaN], '<=', 3, 'numel', 3});
validateattributes('a', {'char', 'string'}, {'scalartext', 'nonempty'});
refuses(@() validateattributes('a', {'numeric'}, {}), 'Instead its type was char');
refuses(@() validateattributes([1 1], {'double'}, {'increasing'}, 'f', 'x', 2), 'input number 2, x, to be increasing');
refuses(@() validateattributes(NaN, {'double'}, {'>', 0}), '> 0');
refuses(@() validateattributes(1, {'double'}, {'tall'}), 'no attribute');

a1 = 1; a2 = 2; b1 = 3; clearvars('a*', '-except', 'a2'); expect([exist('a1'), exist('a2'), exist('b1')], [0 1 1]);
clearvars('-regexp', '^b\d'); expect([exist('a2'), exist('b1')], [1 0]);
clearvars('-except', 'm'); expect({who(), m('c')}, {{'m'}, 3});
clear('global'); refuses(@() m('c'), 'is gone');
