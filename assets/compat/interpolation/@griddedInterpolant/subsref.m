function vq = subsref(F, steps)
  % Evaluate the interpolant, or read a property.
  F = struct(F);
  if strcmp(steps(1).type, '.')
    vq = compat_index_on(F, steps);
    return
  end
  grids = F.GridVectors;
  d = numel(grids);
  queries = compat_interpolant_queries('griddedInterpolant', steps(1).subs, d);
  outside = false(size(queries{1}));
  inside = queries;
  for k = 1:d
    inside{k} = min(max(queries{k}, grids{k}(1), 'includenan'), grids{k}(end), 'includenan');
    outside = outside | inside{k} ~= queries{k};
  end
  if any(strcmp(F.ExtrapolationMethod, {'none', 'nearest'}))
    queries = inside;
  end
  if d == 1
    vq = interp1(grids{1}, F.Values, queries{1}, F.Method, 'extrap');
  else
    vq = compat_interp_grid('griddedInterpolant', [grids, {F.Values}, queries, {F.Method}], 1:d, true);
  end
  if strcmp(F.ExtrapolationMethod, 'none')
    vq(outside) = NaN;
  elseif strcmp(F.ExtrapolationMethod, 'nearest') && ~strcmp(F.Method, 'nearest') && any(outside(:))
    nearest = subsref(griddedInterpolant(grids, F.Values, 'nearest'), steps(1));
    vq(outside) = nearest(outside);
  end
  vq = compat_index_on(vq, steps(2:end));
end
