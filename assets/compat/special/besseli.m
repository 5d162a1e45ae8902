function y = besseli(varargin)
  % Return the modified Bessel function of the first kind.
  % I = besseli(nu, z), for a real order and a real or complex argument
  % besseli(nu, z, 1) is scaled by exp(-abs(real(z))).
  % Method: the power series near zero, and elsewhere the Wronskian or the connection formula with besselk.
  % Example:
  %   I = besseli(0, 0:0.5:5);
  y = compat_bessel('i', varargin);
end
