function y = bessely(varargin)
  % Return the Bessel function of the second kind.
  % Y = bessely(nu, z), for a real order and a real or complex argument
  % bessely(nu, z, 1) is scaled by exp(-abs(imag(z))).
  % Method: from the modified functions; see besselk and besseli.
  % Example:
  %   Y = bessely(1, 0.5:0.5:10);
  y = compat_bessel('y', varargin);
end
