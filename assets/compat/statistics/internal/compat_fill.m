function [x, filled] = compat_fill(method, x, known, t, wanted)
  % Fill the wanted places of a column from its known ones, by a neighbour or by interpolation over the points t.
  % filled lists the places that got a value.
  filled = zeros(0, 1);
  if isempty(wanted) || isempty(known)
    return
  end
  if any(strcmp(method, {'previous', 'next', 'nearest'}))
    source = compat_fill_sources(method, known, t, wanted);
    if any(source > 0)
      filled = wanted(source > 0);
      x(filled) = x(source(source > 0));
    end
  elseif numel(known) > 1
    filled = wanted;
    y = double(x(known));
    if strcmp(method, 'linear')
      k = compat_interval(t(known), t(wanted));
      share = (t(wanted) - t(known(k))) ./ (t(known(k + 1)) - t(known(k)));
      x(wanted) = y(k) + share .* (y(k + 1) - y(k));
    else
      x(wanted) = feval(method, t(known), y, t(wanted));
    end
  end
end
