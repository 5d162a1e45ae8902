function limits = compat_axis_limits(ruler, extent, tight, isLog, method, count)
  % The limits of one axis: those chosen by hand, and the others from the extent of the data.
  given = [NaN NaN];
  if isfield(ruler, 'Lim')
    given = ruler.Lim;
    if isLog
      given(given <= 0) = NaN;
    end
  end
  fixed = isfinite(given);
  if fixed(1) && fixed(2)
    limits = given;
    return
  elseif isfield(ruler, 'categories')
    extent = compat_span([extent, 0.5, numel(ruler.categories) + 0.5]);
    method = 'tight';
  elseif isnan(extent(1))
    extent = [0 1] + isLog * [1 9];
  end
  limits = extent;
  limits(fixed) = given(fixed);
  if limits(2) - limits(1) <= 1e-13 * abs(limits(2))
    middle = limits(1 + fixed(2));
    if isLog
      limits = middle * [0.1 10];
    else
      limits = middle + [-1 1] * max(1, 1e-6 * abs(middle));
    end
    tight = [NaN NaN];
  elseif strcmp(method, 'padded')
    if isLog
      limits = limits .* (limits(2) / limits(1)) .^ [-0.07 0.07];
    else
      limits = limits + [-0.07 0.07] * (limits(2) - limits(1));
    end
  end
  if strcmp(method, 'tickaligned') && ~isfield(ruler, 'Lim')
    exact = limits == tight;
    [~, wide] = compat_ruler_ticks(ruler, limits, isLog, count, true);
    limits(~exact) = wide(~exact);
  end
  limits(fixed) = given(fixed);
end
