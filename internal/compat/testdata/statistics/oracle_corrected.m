% Nelson only
x = [4 1 3 1 5 9 2 6];
A = reshape(mod((1:20) .^ 2, 11), 5, 4) - 3.5;
C = reshape(mod((1:60) * 7, 13), 3, 4, 5);
for sample = {x, x', A, C, 7, A + 1i * A .* A, 1e9 + x, [1 Inf], [1 NaN]}
  v = sample{1};
  agree('mean', {mean(v), mean(v, 1), mean(v, 2), mean(v, 3)});
  agree('var', {var(v), var(v, 1), std(v), std(v, 1)}, 1e-7);
end
agree('var along a dimension', {var(C, 0, 2), var(C, 1, 3), std(C, [], 3)});
agree('cov', {cov(A), cov(A, 1), cov(x)});
[R, P, RL, RU] = corrcoef(A);
agree('corrcoef', {R, P(1, 2:4), RL(1, 2:4), RU(1, 2:4)}, 1e-8);
agree('corrcoef of two', corrcoef(x, x .^ 2));
