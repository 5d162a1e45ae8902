function [events, reached, stopped] = compat_ode_events(problem, events, piece, t, h)
  % Add the events of one step to the record. If one is terminal, reached is the fraction of the step before it.
  watch = problem.Events;
  marks = 1;
  starting = isempty(events.value);
  if starting
    [value, terminal, direction] = watch(t, piece(:, 1));
    events.value = double(value(:));
    if any(events.value == 0)
      % A zero at the very start never stops the solver, or it could not be restarted from an event.
      % A look just after the start separates that zero from a later one in the same step.
      marks = [1e-6, 1];
    end
  end
  reached = 1;
  stopped = false;
  from = 0;
  for to = marks
    before = events.value;
    [value, terminal, direction] = watch(t + to * h, compat_ode_value(piece, to, []));
    after = double(value(:));
    events.value = after;
    crossed = find(sign(before) ~= sign(after) & (before ~= 0 | starting) & direction(:) .* (after - before) >= 0);
    if ~isempty(crossed)
      terminal = terminal(:) & before ~= 0;
      roots = zeros(size(crossed));
      for k = 1:numel(crossed)
        index = crossed(k);
        roots(k) = compat_ode_events_locate(watch, index, piece, t, h, [from, to], [before(index), after(index)]);
      end
      [roots, order] = sort(roots);
      for k = 1:numel(roots)
        if stopped && roots(k) > reached + 1e-12
          break
        end
        index = crossed(order(k));
        events.t = [events.t, t + roots(k) * h];
        events.y = [events.y, compat_ode_value(piece, roots(k), problem.nonnegative)];
        events.index = [events.index, index];
        if terminal(index)
          stopped = true;
          reached = roots(k);
        end
      end
    end
    if stopped
      return
    end
    from = to;
  end
end

function fraction = compat_ode_events_locate(watch, index, piece, t, h, ends, values)
  % Narrow a sign change by the Illinois method, with a bisection every fourth turn for values that jump.
  % The result is on the far side of the crossing, so that a restart from it does not meet the event again.
  fraction = ends(1);
  if values(1) == 0
    return
  end
  tolerance = 4 * eps * max(abs(t / h), 1);
  moved = 0;
  turn = 0;
  while ends(2) - ends(1) > 2 * tolerance && values(2) ~= 0
    turn = turn + 1;
    share = values(1) / (values(1) - values(2));
    if mod(turn, 4) == 0 || ~isfinite(share)
      share = 0.5;
    end
    middle = min(max(ends(1) + share * (ends(2) - ends(1)), ends(1) + tolerance), ends(2) - tolerance);
    [value, terminal, direction] = watch(t + middle * h, compat_ode_value(piece, middle, []));
    side = 1 + (sign(double(value(index))) ~= sign(values(1)));
    if side == moved
      values(3 - side) = values(3 - side) / 2;
    end
    ends(side) = middle;
    values(side) = value(index);
    moved = side;
  end
  fraction = ends(2);
end
