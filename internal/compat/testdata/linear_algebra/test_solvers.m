K = gallery('poisson', 5);
b = cos(1:25)';
indefinite = K - 3.3 * speye(25);
[x, flag, relres, iter, resvec] = minres(indefinite, b, 1e-10, 50);
expect({indefinite * x, flag, numel(resvec), all(diff(resvec) < 1e-12)}, {b, 0, iter + 1, true}, 1e-9);
L = ichol(K);
[x, flag, ~, fewer] = minres(@(v) K * v, b, 1e-10, 50, L, L');
expect({K * x, flag, fewer < iter}, {b, 0, true}, 1e-9);
[x, flag, relres] = pcg(K, b, 1e-12, 2);
expect([flag, relres], [1, norm(b - K * x) / norm(b)]);
[~, flag] = pcg(-K, b);
expect(flag, 4);
[~, flag] = pcg(K, b, [], [], zeros(25));
expect(flag, 2);
expect(isempty(strfind(evalc('x = gmres(K, b, [], 1e-12, 2);'), 'did not converge')), false);
[x, flag] = pcg(K, 0 * b);
expect([x; flag], zeros(26, 1));
refuses(@() ichol(indefinite), 'diagcomp');
A = sprandsym(30, 0.2, 1:30);
expect({eig(full(A)), issparse(A), abs(nnz(A) / 900 - 0.2) < 0.08}, {(1:30)', true, true});
expect(cond(full(sprandsym(30, 0.2, 0.01, 1))), 100, 1e-10);
A = sprandsym(30, 0.2);
expect(full(A), full(A'));
expect({gallery('binomial', 4) ^ 2, sort(eig(gallery('sampling', 4))), gallery(5) ^ 5}, {8 * eye(4), (0:3)', zeros(5)}, 1e-9);
for k = 0:1
  [A, determinant] = gallery('ipjfact', 3, k);
  expect(determinant / det(A), 1, 1e-9);
end
expect(lsqminnorm([1, 1], 2), [1; 1]);
expect(null([1, 2, 3], 'rational'), [-2, -3; 1, 0; 0, 1]);
refuses(@() chol([1, 2; 2, 1], 'lower'), 'positive definite');

% A large matrix is iterated. The second eigenvalue of the Laplacian on a square is double.
K = gallery('poisson', 24);
[V, D] = eigs(K, 4, 'smallestabs');
waves = 2 - 2 * cos(pi * [1; 2] / 25);
expect({diag(D), V' * V, norm(K * V - V * D)}, {waves([1; 1; 2; 2]) + waves([1; 2; 1; 2]), eye(4), 0}, 1e-9);
expect(eigs(spdiags([-1; 1 ./ (2:600)'], 0, 600, 600), 3), [-1; 1 / 2; 1 / 3]);
