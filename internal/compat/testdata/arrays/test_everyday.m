% Nelson only
expect(clip([-2 0.5; NaN 3], 0, [1 2]), [0 0.5; NaN 2]);
refuses(@() clip(1, 2, 1), 'lower bound');
[even, step] = isuniform(0:0.1:1);
expect({even, step, isuniform([1 2 4])}, {true, 0.1, false});

expect(padarray([1 2; 3 4], [1 0]), [0 0; 1 2; 3 4; 0 0]);
expect(padarray(uint8([1 2]), [0 2], 9, 'pre'), uint8([9 9 1 2]));
expect(padarray([1 2 3], [0 2], 'replicate', 'post'), [1 2 3 3 3]);
expect(padarray([1 2 3], [0 4], 'symmetric'), [3 3 2 1 1 2 3 3 2 1 1]);
expect(padarray([1 2 3], [0 1], 'circular'), [3 1 2 3 1]);

pages = reshape(1:8, 2, 2, 2);
expect(pagetranspose(pages), cat(3, [1 2; 3 4], [5 6; 7 8]));
expect(pagemtimes(pages, [1; 1]), cat(3, [4; 6], [12; 14]));
expect(pagemtimes([1i; 1], 'ctranspose', pages, 'none'), cat(3, [2 - 1i, 4 - 3i], [6 - 5i, 8 - 7i]));

expect({realsqrt([4 9]), reallog(1), realpow([2; 3], [1 2])}, {[2 3], 0, [2 4; 3 9]});
refuses(@() realsqrt(-1), 'complex');
expect(wrapTo360([-360 -90 0 360 370 720]), [0 270 0 360 10 360]);
expect(wrapTo180([-540 -190 -180 180 270 540]), [-180 170 -180 180 -90 180]);
expect(wrapToPi([0.1; 4]), [0.1; 4 - 2 * pi]);
expect(wrapTo2Pi(-1), 2 * pi - 1);
expect(struct2array(struct('a', 1, 'b', [2 3])), [1 2 3]);
expect(underlyingType(sparse(1)), 'double');

expect(num2hex([1; -2]), ['3ff0000000000000'; 'c000000000000000']);
expect(num2hex(single(1)), '3f800000');
expect(hex2num({'400921FB54442d18', 'bff'}), [pi; -1], 0);
expect(sprintfc('run %d', 1:2), {'run 1', 'run 2'});
expect(vectorize('x^2/y.*z'), 'x.^2./y.*z');

try
  error('a:b', 'too far');
catch failure
  expect({lasterr(), getReport(failure, 'basic')}, {'too far', 'too far'});
  expect(contains(getReport(failure), 'Error in test_everyday (line'), true);
end
refuses(@() mustBeNonzero([1 0]), 'zero');
top = tempname();
mkdir(fullfile(top, 'a', 'private'));
expect(genpath(top), [top, pathsep(), fullfile(top, 'a'), pathsep()]);
expect(startsWith(evalc('type(''strjoin'')'), 'function'), true);
refuses(@() type('no_such_file'), 'no file');

rand('seed', 3);
first = [rand(1, 2), randn()];
randn('state', 3);
expect([rand(1, 2), randn()], first, 0);
expect(class(rand('single')), 'single');
refuses(@() rand('state'), 'use rng');
