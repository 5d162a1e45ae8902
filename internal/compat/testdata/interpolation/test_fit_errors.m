% Against the normal equations, since Octave 7 ignores the pivoting of its own factor here.
x = [0; 0.7; 1; 2.5; 3; 4.2];
y = sin(2 * x);
q = [-0.5; 0.3; 4.2; 5];
[p, S] = polyfit(x, y, 2);
[~, delta] = polyval(p, q, S);
V = [x .^ 2, x, ones(6, 1)];
Q = [q .^ 2, q, ones(4, 1)];
wanted = norm(y - V * p(:)) / sqrt(3) * sqrt(1 + diag(Q * inv(V' * V) * Q'));
assert(norm(delta - wanted) < 1e-10);
