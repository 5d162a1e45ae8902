function P = compat_pearson_p(R, count, tail)
  % Return the p-values of correlations of count pairs, by Student's t with count - 2 degrees of freedom.
  freedom = count - 2 + zeros(size(R));
  t = R .* sqrt(max(freedom, 0) ./ ((1 - R) .* (1 + R)));
  P = compat_t_p(t, freedom, tail);
end
