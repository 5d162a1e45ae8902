ratios = {[1 3], [1 3 2]; [2 1 0 0], [1 0 1 1]; 1, [1 3 3 1]; [1 0 1], [2 4 2 0 0]; [0 5], [0 1 2]};
for k = 1:size(ratios, 1)
  [r, p, direct] = residue(ratios{k, :});
  [~, order] = sort(round(1e3 * real(p)) * 1e4 + round(1e3 * imag(p)));
  agree('residue', {r(order), p(order), sum(direct)}, 1e-4);
  [b, a] = residue(r, p, direct);
  expect(real(polyval(b, 0.7) / polyval(a, 0.7)), polyval(ratios{k, 1}, 0.7) / polyval(ratios{k, 2}, 0.7), 1e-9);
end
A = reshape(sin((1:9) .^ 2), 3, 3);
agree('sylvester', {sylvester(A, [0 2; -3 1], [1 2; 3 4; 5 6]), sylvester(2, 3, 1)});
agree('svds', svds(sparse(diag(1:20)), 3), 1e-8);
agree('condest', condest([4 1; 2 3]));
agree('cplxpair', cplxpair([3; 1 + 2i; -1; -4 - 1i; 1 - 2i; -4 + 1i]));
agree('double integrals', [dblquad(@(u, v) v * sin(u), 0, pi, 0, 2), quad2d(@(u, v) u .* v, 0, 1, 0, @(u) 1 - u)], 1e-6);
