function [v, tau, beta] = compat_reflector(x)
  % Return the Householder reflection H = I - tau * v * v' for which H' * x is a real beta followed by zeros.
  % The signs are those that LAPACK documents, so that factors agree with MATLAB's.
  beta = x(1);
  v = x;
  v(1) = 0;
  tau = 0;
  if any(v ~= 0) || imag(beta) ~= 0
    beta = norm(x) * (1 - 2 * (real(x(1)) >= 0));
    tau = (beta - x(1)) / beta;
    v = v / (x(1) - beta);
  end
  v(1) = 1;
end
