function method = compat_ode_tableau(name)
  % Return the coefficients of an embedded Runge-Kutta pair whose last stage is the first of the next step.
  % Column k of A combines the stages for stage k; dense gives the interpolant's powers 1, 2, ... of the fraction.
  if strcmp(name, 'ode23')
    A = [0, 0, 0, 0; 1 / 2, 0, 0, 0; 0, 3 / 4, 0, 0; 2 / 9, 1 / 3, 4 / 9, 0];
    method = struct('order', 3, 'nodes', [0, 1 / 2, 3 / 4, 1], 'error', [-5 / 72; 1 / 12; 1 / 9; -1 / 8]);
    quartic = zeros(4, 1);
  else
    A = [0, 0, 0, 0, 0, 0, 0
      1 / 5, 0, 0, 0, 0, 0, 0
      3 / 40, 9 / 40, 0, 0, 0, 0, 0
      44 / 45, -56 / 15, 32 / 9, 0, 0, 0, 0
      19372 / 6561, -25360 / 2187, 64448 / 6561, -212 / 729, 0, 0, 0
      9017 / 3168, -355 / 33, 46732 / 5247, 49 / 176, -5103 / 18656, 0, 0
      35 / 384, 0, 500 / 1113, 125 / 192, -2187 / 6784, 11 / 84, 0];
    method = struct('order', 5, 'nodes', [0, 1 / 5, 3 / 10, 4 / 5, 8 / 9, 1, 1]);
    method.error = [71 / 57600; 0; -71 / 16695; 71 / 1920; -17253 / 339200; 22 / 525; -1 / 40];
    quartic = [-12715105075 / 11282082432; 0; 87487479700 / 32700410799; -10690763975 / 1880347072; ...
      701980252875 / 199316789632; -1453857185 / 822651844; 69997945 / 29380423];
  end
  method.A = A';
  % The cubic Hermite interpolant, plus a multiple of s^2 (1 - s)^2.
  stages = eye(size(A));
  method.dense = [stages(:, 1), A(end, :)', stages(:, end), quartic] * [1, -2, 1, 0; 0, 3, -2, 0; 0, -1, 1, 0; 0, 1, -2, 1];
end
