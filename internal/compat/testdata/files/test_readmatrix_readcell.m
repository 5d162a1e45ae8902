% Nelson only
expect(readmatrix(saved('1,2\n3,4\n')), [1, 2; 3, 4]);
expect(readmatrix(saved('x;y\r\n1,5;\r\n3;4\r\n')), [1.5, NaN; 3, 4]);
expect(readmatrix(saved('9,9\n1,2\n'), 'NumHeaderLines', 1, 'OutputType', 'int8'), int8([1, 2]));
expect(readmatrix(saved('1 2.5\n3 4+2i\n')), [1, 2.5; 3, 4 + 2i]);
expect(readmatrix(saved('7\n')), 7);
expect(readmatrix(saved('a,b\nx,1\n'), 'OutputType', 'string'), ["x", "1"]);
expect(noticed(@() readmatrix(saved('name,x\na,1\nb,2\n')), '''a'' on line 2'), [NaN, 1; NaN, 2]);
file = saved('a,b\n1,2\n3,4\n');
expect(readmatrix(file, detectImportOptions(file)), [1, 2; 3, 4]);

% A short first line costs no column.
C = readcell(saved('Stock\nitem,count,since\n"bolts, long",12,2024-03-01\nnuts,,01:00:00\n'));
expect(size(C), [4, 3]);
expect(C(2:3, 1:2), {'item', 'count'; 'bolts, long', 12});
expect({ismissing(C{1, 2}), ismissing(C{4, 2}), day(C{3, 3}), hours(C{4, 3})}, {true, true, 1, 1});
expect(readcell(saved('skip\na;1,5\n'), 'NumHeaderLines', 1, 'Delimiter', 'semi', 'TextType', 'string'), {"a", 1.5});
