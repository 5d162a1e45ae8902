function slopes = compat_bvp_slopes(problem, x, y)
  % Return y' at each point of x, for the columns of y.
  f = problem.f;
  own = 1:problem.n;
  slopes = zeros(size(y));
  for k = 1:numel(x)
    slope = f(x(k), y(:, k));
    slopes(own, k) = slope(:);
  end
  if ~isempty(problem.singular)
    away = find(x ~= 0);
    slopes(own, away) = slopes(own, away) + problem.singular * (y(own, away) ./ x(away));
    if any(x == 0)
      slopes(own, x == 0) = pinv(eye(problem.n) - problem.singular) * slopes(own, x == 0);
    end
  end
end
