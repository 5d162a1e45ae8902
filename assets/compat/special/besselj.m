function y = besselj(varargin)
  % Return the Bessel function of the first kind.
  % J = besselj(nu, z), for a real order and a real or complex argument
  % besselj(nu, z, 1) is scaled by exp(-abs(imag(z))).
  % Method: from the modified functions; see besselk and besseli.
  % Example:
  %   J = besselj(0, 0:0.5:10);
  y = compat_bessel('j', varargin);
end
