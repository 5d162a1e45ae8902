function vq = subsref(F, steps)
  % Evaluate the interpolant, or read a property.
  F = struct(F);
  if strcmp(steps(1).type, '.')
    vq = compat_index_on(F, steps);
    return
  end
  queries = compat_interpolant_queries('scatteredInterpolant', steps(1).subs, 2);
  data = {F.Points(:, 1), F.Points(:, 2), F.Values};
  vq = griddata(data{:}, queries{:}, F.Method);
  if ~strcmp(F.Method, 'nearest') || ~strcmp(F.ExtrapolationMethod, 'nearest')
    hull = convhull(data{1:2});
    outside = find(~inpolygon(queries{:}, data{1}(hull), data{2}(hull)) & (isnan(vq) | strcmp(F.Method, 'nearest')));
    vq(outside) = NaN;
    if strcmp(F.ExtrapolationMethod, 'nearest') && ~isempty(outside)
      vq(outside) = griddata(data{:}, queries{1}(outside), queries{2}(outside), 'nearest');
    elseif strcmp(F.ExtrapolationMethod, 'linear') && ~isempty(outside)
      compat_notice(['scatteredInterpolant: points outside the convex hull of the data are NaN, where MATLAB ', ...
                     'extrapolates. Ask for the extrapolation ''nearest'' or ''none''.']);
    end
  end
  vq = compat_index_on(vq, steps(2:end));
end
