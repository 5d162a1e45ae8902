function y = besselk(varargin)
  % Return the modified Bessel function of the second kind.
  % K = besselk(nu, z), for a real order and a real or complex argument
  % besselk(nu, z, 1) is scaled by exp(z).
  % Method: the trapezoidal rule on an integral for the fractional part of the order, then recurrence upwards.
  % Example:
  %   K = besselk(0.5, 0.5:0.5:5);
  y = compat_bessel('k', varargin);
end
