quiet = optimset('Display', 'off');
[x, value, flag, output] = fzero(@cos, [1, 2]);
expect([x, value, flag], [pi / 2, 0, 1], 1e-15);
expect({fzero('sin', 3), fzero(@log, 30), fzero(@(s, c) s - c, 0, [], 7)}, {pi, 1, 7}, 1e-14);
expect(fzero(@(s) s - 3e-20, [0, 1e-19]) * 1e20, 3, 1e-12);
expect(abs(fzero(@(s) s ^ 2 - 0.01, 1)), 0.1);
expect(fzero(struct('objective', @sin, 'x0', [3, 4], 'solver', 'fzero')), pi);
[x, value, flag] = fzero(@tan, [1, 2], quiet);
expect(flag, -5);
[x, value, flag] = fzero(@(s) abs(s) + 1, 1, quiet);
expect([x, flag], [NaN, -6]);
refuses(@() fzero(@cos, [0, 1]), 'differ in sign');
refuses(@() fzero('x^2 - 1', 0), 'not the name');

[x, value, flag] = fminbnd(@sin, 0, 2 * pi, optimset('TolX', 1e-9));
expect([x, value, flag], [3 * pi / 2, -1, 1], 1e-7);
[x, value, flag] = fminbnd(@sin, 1, 0, quiet);
expect(flag, -2);

rosenbrock = @(p) 100 * (p(2) - p(1) ^ 2) ^ 2 + (1 - p(1)) ^ 2;
[x, value, flag, output] = fminsearch(rosenbrock, [-1.2, 1]);
expect([x, flag, output.iterations, output.funcCount], [1, 1, 1, 85, 159], 1e-4);
expect(fminsearch(@bowl, [0; 0]), [1; 2], 1e-3);
said = evalc('[x, value, flag] = fminsearch(rosenbrock, [-1.2, 1], optimset(''MaxIter'', 5));');
expect([flag, isempty(strfind(said, 'MaxIter'))], [0, 0]);
[x, value, flag] = fminsearch(rosenbrock, [-1.2, 1], optimset(quiet, 'OutputFcn', @(p, v, stage) v.iteration > 3));
expect(flag, -1);
expect(isempty(strfind(evalc('fminbnd(@sin, 0, 6, optimset(''Display'', ''iter''));'), 'Func-count')), false);
refuses(@() fminsearch(@(p) p, [1, 2]), 'one number');
refuses(@() fminsearch(@sqrt, 1, optimset('FunValCheck', 'on')), 'complex');

[x, value, flag, output, slope, hessian] = fminunc(@bowl, [5, 5], quiet);
expect({x, flag > 0, slope, hessian}, {[1, 2], true, [0; 0], [3, 1; 1, 2]}, 1e-4);
expect(fminunc(@bowl, [5; 5], optimoptions('fminunc', 'SpecifyObjectiveGradient', true, 'Display', 'off')), [1; 2], 1e-5);
expect(fminunc(rosenbrock, [-1.2, 1], quiet), [1, 1], 1e-4);
expect(fminunc(rosenbrock, [-12, 10], quiet), [1, 1], 1e-3);
[x, value, flag] = fminunc(@(s) s, 0, quiet);
expect(flag, -3);

[x, value, flag, output, J] = fsolve(@(p) [2, -1; -1, 2] * p - exp(-p), [-5; -5], quiet);
expect({x, flag, J}, {[1; 1] * 0.567143290409784, 1, [2, -1; -1, 2] + 0.567143290409784 * eye(2)}, 1e-6);
x = fsolve(@(p) p * p * p - [1, 2; 3, 4], ones(2), optimoptions(@fsolve, 'Display', 'none'));
expect(x ^ 3, [1, 2; 3, 4], 1e-6);
x = fsolve(@(p) [1e4 * p(1) * p(2) - 1; exp(-p(1)) + exp(-p(2)) - 1.0001], [0; 1], quiet);
expect(x .* [1e5; 1], [1.098159; 9.106147], 1e-5);
expect(fsolve(@sin, 0.5, quiet), 0, 1e-10);
expect(fsolve(@(s) s ^ 2 + 1, 0.5 + 0.5i, quiet) + 1, 1 + 1i, 1e-6);
[x, value, flag] = fsolve(@(s) s ^ 2 + 1, 3, quiet);
expect(flag, -2);

% Misra1a, with the certified values of NIST's Statistical Reference Datasets.
volume = [10.07, 14.73, 17.94, 23.93, 29.61, 35.18, 40.02, 44.82, 50.76, 55.05, 61.01, 66.40, 75.47, 81.78];
pressure = [77.6, 114.9, 141.1, 190.8, 239.9, 289, 332.8, 378.4, 434.8, 477.3, 536.8, 593.1, 689.1, 760];
[x, resnorm, residual, flag] = lsqcurvefit(@(p, s) p(1) * (1 - exp(-p(2) * s)), [500, 1e-4], pressure, volume, [], [], quiet);
expect({x .* [1, 1e4], resnorm, size(residual), flag > 0}, {[238.94212918, 5.5015643181], 0.12455138894, [1, 14], true}, 1e-5);
[x, resnorm, residual, flag, output, lambda] = lsqnonlin(@(p) [10 * (p(2) - p(1) ^ 2); 1 - p(1)], [-1.2; 1], [], [0.5; Inf], quiet);
expect({x, resnorm, lambda.upper}, {[0.5; 0.25], 0.25, [1; 0]}, 1e-5);
refuses(@() lsqcurvefit(@(p, s) p * s, 1, 1:3, [1; 2; 3]), 'ydata has size');
[x, resnorm] = lsqnonneg([0.0372, 0.2869; 0.6861, 0.7071; 0.6233, 0.6245; 0.6344, 0.6170], [0.8587; 0.1781; 0.0747; 0.8405]);
expect([x; resnorm], [0; 0.6929; 0.8315], 1e-4);

expect({optimget(optimset('fminbnd'), 'TolX'), optimget(quiet, 'MaxIter', 3)}, {1e-4, 3});
refuses(@() optimset('Tolerance', 1), 'not supported');
refuses(@() optimoptions('ga'), 'not supported');
