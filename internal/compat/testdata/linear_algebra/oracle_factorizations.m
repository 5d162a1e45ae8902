A = reshape(sin((1:20) .^ 2), 5, 4);
S = A' * A;
C = A + 1i * cos(3 * A);
for matrix = {A, A', C}
  M = matrix{1};
  [Q, R] = qr(M);
  agree('qr', {abs(R), Q * R, Q' * Q});
  [Q, R, p] = qr(M, 0);
  agree('qr, economy size with pivots', {abs(R), p, size(Q)});
  [L, U, p] = lu(M, 'vector');
  agree('lu', {L, U, p(:), lu(M)});
  Z = null(M);
  agree('null', Z * Z');
end
[P, H] = hess(C(1:4, :));
agree('hess', {abs(H), P * H * P'});
[R, p] = chol(S - 1.2 * diag([0, 0, S(3, 3), 0]));
agree('chol', {chol(S), chol(S, 'lower'), chol(S + tril(S, -1)), R, p, issparse(chol(sparse(S)))});
agree('linsolve', {linsolve(S, A'), linsolve(A, (1:5)'), linsolve(triu(S), A', struct('UT', true, 'TRANSA', true))});
agree('del2', {del2(A), del2(A, 0.5, 2)});
agree('compan', compan([2, -3, 4, 5]));
agree('spdiags', {full(spdiags(A(:, 1:3), [-1, 0, 2], 5, 5)), spdiags(sparse(S))});
K = gallery('poisson', 5) + spdiags((1:25)' / 10, 0, 25, 25);
agree('eigs', {sort(eigs(K, 3)), sort(eigs(K, 3, 'sm')), sort(eigs(K, 2, 5.1))}, 1e-8);
L = ichol(K);
agree('ichol', {full(L), full(ichol(K, struct('diagcomp', 0.1)))});
b = cos(1:25)';
[x, flag, relres, iter, resvec] = pcg(K, b, 1e-8, 25, L, L');
agree('pcg', {x, flag, relres, iter, resvec});
N = K + spdiags(ones(25, 1), 1, 25, 25);
[x, flag, relres, iter] = gmres(N, b, 5, 1e-8, 20);
agree('gmres, restarted', {x, flag, relres, iter});
[x, flag, relres, iter] = gmres(N, b, [], 1e-8, 25, L, L');
agree('gmres, preconditioned', {x, flag, iter}, 1e-8);
forms = {{'cauchy', 4}, {'cauchy', 1:3, 2:4}, {'chebspec', 4}, {'chebspec', 4, 1}, {'chebvand', 4}, {'circul', 1:4}, ...
  {'clement', 5}, {'clement', 5, 1}, {'dramadah', 8}, {'dramadah', 7, 2}, {'dramadah', 7, 3}, {'fiedler', 4}, ...
  {'frank', 5}, {'frank', 5, 1}, {'gcdmat', 6}, {'grcar', 6}, {'house', [3; 1; 2]}, {'ipjfact', 3}, {'jordbloc', 3, 2}, ...
  {'kahan', 4}, {'kms', 4}, {'lehmer', 4}, {'lotkin', 4}, {'minij', 4}, {'moler', 4}, {'parter', 4}, {'pei', 3, 2}, ...
  {'poisson', 3}, {'ris', 4}, {'tridiag', 4}, {'tridiag', 4, 1, 5, 2}, {'tridiag', 1:2, 3:5, 6:7}, {'triw', 4, 2, 1}, ...
  {'wilk', 3}, {'wilk', 4}, {'wilk', 5}, {'wilk', 21}};
for k = 1:numel(forms)
  form = forms{k};
  agree(['gallery ', form{1}], full(gallery(form{:})));
end
[x, stdx, mse, covariance] = lscov(A(:, 1:2), (1:5)', [1; 2; 1; 3; 1]);
agree('lscov', {x, stdx, mse, covariance, lscov(A, (1:5)', toeplitz(0.5 .^ (0:4)))});
agree('spfun', {full(spfun(@exp, K)), full(spalloc(2, 3, 4))});
