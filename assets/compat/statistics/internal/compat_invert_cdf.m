function x = compat_invert_cdf(name, below, above, start, parameters)
  % Invert the distribution of a positive variable that has the functions <name>cdf and <name>pdf.
  % below and above are columns of the chances on both sides of x, and the smaller one is solved for.
  % Method: Newton's, on the logarithms of x and of the tail, which are nearly in line; a bracket guards it.
  x = NaN(size(below));
  x(below == 0) = 0;
  x(above == 0) = Inf;
  for direction = [1, -1]
    chosen = below > 0 & above > 0 & start > 0 & (below <= above) == (direction == 1);
    if ~any(chosen)
      continue
    end
    given = parameters;
    for k = 1:numel(given)
      given{k} = given{k}(chosen);
    end
    side = {'upper'};
    side = side(1:double(direction < 0));
    target = log(min(below(chosen), above(chosen)));
    u = log(start(chosen));
    low = log(realmin) + zeros(size(u));
    high = -low;
    for turn = 1:200
      tail = feval([name, 'cdf'], exp(u), given{:}, side{:});
      excess = direction * (log(tail) - target);
      high(find(excess > 0)) = u(excess > 0);
      low(find(excess < 0)) = u(excess < 0);
      next = u - excess .* tail ./ (exp(u) .* feval([name, 'pdf'], exp(u), given{:}));
      settled = abs(next - u) < 1e-11 | high - low < 1e-11;
      wild = ~(next >= low & next <= high & (settled | abs(next - u) < (high - low) / 2));
      next(find(wild)) = (low(wild) + high(wild)) / 2;
      u = next;
      if all(settled)
        break
      end
    end
    x(chosen) = exp(u);
  end
end
