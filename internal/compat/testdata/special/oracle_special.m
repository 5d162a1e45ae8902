x = [0.001, 0.3, 1, 2.5, 8, 21, 60, 300];
z = [-3.2, 1 + 2i, -4 + 0.5i, 7i, 15 - 9i];
for name = {'besselj', 'bessely', 'besseli', 'besselk'}
  for order = [0, 1, 0.5, 7, -2.3, 30]
    scaled = feval(name{1}, order, z, 1);
    agree(sprintf('%s(%g)', name{1}, order), {feval(name{1}, order, x), log(abs(scaled)), scaled ./ abs(scaled)});
  end
end
agree('Bessel functions at zero', {besselj(0:2, 0), bessely(0, 0), besseli(0:1, 0), besselk(1, 0)});
agree('besselh', {besselh(1, x), besselh(0.5, 2, z)});
for k = 0:3
  agree(sprintf('airy(%d)', k), airy(k, [-12, -1, 0, 0.5, 6]));
  agree(sprintf('psi(%d)', k), psi(k, x));
end
agree('beta', {beta(x(1:5), 2.5), betaln(x, 40)});
agree('gammainc', {gammainc(x, 3.5), gammainc(x, 20, 'upper'), gammainc(0, 1), gammainc(5, x)});
agree('expint', {expint(x), expint(z)});
[K, E] = ellipke([0, 0.3, 0.999, 1]);
agree('ellipke', {K, E});
for m = [0, 0.4, 0.99, 1]
  [sn, cn, dn] = ellipj([-2, 0, 0.7, 9], m);
  agree('ellipj', {sn, cn, dn});
end
s = [-1, -0.4, 0, 0.9];
agree('legendre', {legendre(0, s), legendre(3, s), legendre(4, s, 'sch'), legendre(5, s, 'norm')});
