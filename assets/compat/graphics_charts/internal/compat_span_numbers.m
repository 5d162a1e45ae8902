function span = compat_span_numbers(ax, letter, span)
  % A duration as a distance along an axis of dates, which counts days, or of durations, which counts seconds.
  state = compat_state(ax);
  if isa(span, 'duration')
    span = seconds(span);
    if isfield(state, letter) && isfield(state.(letter), 'kind') && strcmp(state.(letter).kind, 'datetime')
      span = span / 86400;
    end
  end
end
