function path = compat_chain(next, start)
  % Give the column start, next(start), next(next(start)), ... up to the last index of next, which is left out.
  % Each step must go forward, and the last index must lead to itself. The steps double, so there are few turns.
  next = reshape(next, [], 1);
  path = start;
  while path(end) < numel(next)
    path = [path; next(path)];
    next = next(next);
  end
  path = reshape(path(path < numel(next)), [], 1);
end
