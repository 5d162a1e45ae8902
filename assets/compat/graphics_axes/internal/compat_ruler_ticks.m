function [ticks, limits] = compat_ruler_ticks(ruler, limits, isLog, count, widen)
  % The ticks of an axis of any kind, with at most count steps. widen moves the limits out to ticks.
  if isLog
    [ticks, limits] = compat_log_ticks(limits, count, widen);
  elseif ~isfield(ruler, 'kind')
    [ticks, limits] = compat_ticks(limits, count, widen);
  elseif strcmp(ruler.kind, 'categorical')
    ticks = max(1, ceil(limits(1))):min(numel(ruler.categories), floor(limits(2)));
  elseif strcmp(ruler.kind, 'datetime')
    [ticks, limits] = compat_date_ticks(limits, min(count, 8), widen);
  elseif isscalar(ruler.unit)
    units = [1 60 3600 86400 31556952];
    unit = units(ruler.unit == 'smhdy');
    [ticks, limits] = compat_ticks(limits / unit, count, widen);
    ticks = ticks * unit;
    limits = limits * unit;
  else
    [ticks, limits] = compat_clock_ticks(limits, min(count, 8), widen);
  end
end
