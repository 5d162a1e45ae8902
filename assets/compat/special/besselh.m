function y = besselh(nu, varargin)
  % Return the Hankel function, the Bessel function of the third kind.
  % H = besselh(nu, z), besselh(nu, kind, z) with kind 1 (default) or 2
  % besselh(nu, kind, z, 1) is scaled by exp(-1i * z) for kind 1, and by exp(1i * z) for kind 2.
  % Example:
  %   H = besselh(0, 2, 1:5);
  if numel(varargin) < 2
    varargin = [{1}, varargin];
  end
  if ~isequal(varargin{1}, 1) && ~isequal(varargin{1}, 2)
    error('besselh:kind', 'besselh: the kind must be 1 or 2.');
  end
  y = compat_bessel(char('0' + varargin{1}), [{nu}, varargin(2:end)]);
end
