function [J, evaluations] = compat_optim_differences(fun, settings, x, value, bounds)
  % Estimate the Jacobian at x by finite differences that stay within bounds, a matrix [lower, upper].
  central = strcmpi(settings.FinDiffType, 'central');
  relative = settings.FinDiffRelStep(:);
  if isempty(relative)
    relative = eps ^ (1 / (2 + central));
  end
  typical = abs(settings.TypicalX(:));
  if isempty(typical)
    % A small start tells of a small scale, as with a capacitance in farads.
    typical = min(abs(settings.start), 1) + (settings.start == 0);
  end
  steps = relative .* max(abs(x), typical);
  widest = relative .* max(abs(x), 1);
  J = zeros(numel(value), numel(x));
  evaluations = 0;
  for k = reshape(find(bounds(:, 1) < bounds(:, 2)), 1, [])
    % A step that is lost in rounding is tried again wider, and one that leaves the function's domain, backwards.
    for step = [steps(k), widest(k), -steps(k)]
      step = sign(step) * min([max([abs(step), settings.DiffMinChange]), settings.DiffMaxChange]);
      if real(x(k)) + step > bounds(k, 2) && bounds(k, 2) - x(k) < x(k) - bounds(k, 1)
        step = -step;
      end
      ahead = x;
      behind = x;
      ahead(k) = x(k) + min(max(step, bounds(k, 1) - real(x(k))), bounds(k, 2) - real(x(k)));
      base = value;
      if central && real(x(k)) - step >= bounds(k, 1) && real(x(k)) - step <= bounds(k, 2)
        behind(k) = x(k) - step;
        base = compat_optim_value(fun, settings, behind);
        evaluations = evaluations + 1;
      end
      moved = compat_optim_value(fun, settings, ahead);
      change = moved(:) - base(:);
      evaluations = evaluations + 1;
      usable = all(isfinite(change)) && (isreal(change) || ~isreal(value) || ~isreal(x));
      if usable
        J(:, k) = change / (ahead(k) - behind(k));
        if abs(step) >= widest(k) / 10 || norm(change) > 1e3 * eps * norm(value(:))
          break
        end
      end
    end
  end
end
