% Nelson only
F = [4 0 1; 0 -3 0; 2 0 5];
G = [0 2 0; 0 3 1i; -2 0 0];
S = sparse(F);
T = sparse(G);
Z = sparse(3, 3);
% Each row is code, and whether its result is sparse. With full matrices it must give the same numbers.
cases = {'S * T', 1; 'S * G', 0; 'G * S', 0; 'S * [0; 1; 2]', 0; '[1 0 2] * S', 0; 'S * Z', 1; 'Z * F', 0
         '2 * S', 1; 'S / 2', 1; 'S * 0', 1; 'S(1, :) * S(:, 1)', 1; 'S(:, 1) * S(1, :)', 1; 'S ^ 3', 1
         'S + T', 1; 'S - S', 1; 'Z + Z', 1; 'Z - S', 1; 'S + G', 0; '1 - S', 0; 'S .* T', 1; 'S .* G', 1
         'S .* [1; 2; 3]', 1; '[1 2 3] .* S', 1; 'S ./ [1 2 4]', 1; 'S .^ 2', 1; 'S * Inf', 1
         'S > 1', 1; 'S <= 1', 1; 'S == F', 1; 'S ~= S''', 1; 'Z > 0', 1; 'S & real(G)', 1; 'S | real(T)', 1; '~S', 1
         '(S > 0) * [1; 2; 3]', 0; '(S > 0) + (S > 2)', 1; 'S \ [1; 2; 3]', 0; 'S \ T', 1; '[1 2 3] / S', 0
         'S(:, 1:2) \ [1; 2; 3]', 0; 'sum(S)', 1; 'sum(S, 2)', 1; 'sum(S(:))', 1; 'sum(S, ''all'')', 1; 'sum(Z)', 1
         'sum(S > 0)', 1; 'mean(S, 2)', 1; 'any(S > 4)', 1; 'all(S(:, [1 3]), 2)', 1; 'max(S)', 1; 'max(S, 1)', 1
         'diag(S)', 1; 'diag(T, 1)', 1; 'diag(S(:, 1), -1)', 1; 'trace(S)', 0; 'find(S)', 0; 'find(S(1, :))', 0
         'find(S > 1, 2, ''last'')', 0; 'norm(S, 1)', 0; 'norm(T, ''fro'')', 0; 'norm(S, Inf)', 0; 'kron(S, G)', 1
         'repmat(S, 1, 2)', 1; 'sqrt(abs(S))', 1; 'inv(S)', 1; 'diff(S)', 1; 'nnz(S - S)', 0};
for k = 1:size(cases, 1)
  [S, T, Z] = deal(F, G, zeros(3));
  want = eval(cases{k, 1});
  [S, T, Z] = deal(sparse(F), sparse(G), sparse(3, 3));
  disp(cases{k, 1});
  got = eval(cases{k, 1});
  expect({full(got), issparse(got)}, {want, cases{k, 2} == 1});
end
refuses(@() S * [1 2], 'do not match');
expect(isa(S, 'double'), true);

expect(full(sparse([1 2], [1 2], [0 5])), [0 0; 0 5]);
expect(full(sparse([2 2], [1 1], [1 0])), [0; 1]);
expect(full(sparse([1 2], 1, [3 4])), [3; 4]);
expect(full(sparse(1, [1 2], [3 4], 2, 2)), [3 4; 0 0]);
expect(nnz(sparse([1 1], [1 1], [1 -1])), 0);
expect(size(sparse([], [], [])), [0 0]);
refuses(@() sparse([1 2], [1 2 3], 1), 'same number');

% Neither matrix could be made full. The second has no diagonal, so it needs pivoting.
n = 90;
D = sparse([1:n, 2:n, 1:n - 1], [1:n, 1:n - 1, 2:n], [2 * ones(1, n), -ones(1, 2 * n - 2)]);
L = kron(speye(n), D) + kron(D, speye(n));
x = sin(1:n ^ 2).';
expect(L \ (L * x), x, 1e-9);
expect(nnz(L * L) < 13 * n ^ 2, true);
n = 10002;
K = sparse([2:n, 1:n - 1], [1:n - 1, 2:n], 1);
X = [ones(n, 1), cos(1:n).'];
expect(K \ (K * X), X, 1e-9);
refuses(@() inv(K), 'too large');
