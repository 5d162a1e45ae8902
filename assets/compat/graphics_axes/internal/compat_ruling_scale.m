function scale = compat_ruling_scale(ax, state, letter)
  % What compat_ruling_lines needs of one axis: its limits, its ends as drawn, and its major and minor ticks.
  ruler = state.(letter);
  limits = ruler.shown.Lim;
  major = ruler.shown.Tick;
  isLog = strcmp(get(ax, [letter, 'Scale'], 'native'), 'log');
  ends = limits;
  minor = [];
  if isLog
    ends = log10(limits);
    minor = 10 .^ (floor(ends(1)):ceil(ends(2)));
    if numel(minor) <= 13
      minor = (1:9)' * minor;
    end
  elseif numel(major) > 1
    step = major(2) - major(1);
    parts = 5 - (abs(step / 10 ^ floor(log10(step) + 1e-9) - 2) < 1e-6);
    knots = [major(1) - step, major, 2 * major(end) - major(end - 1)];
    minor = ones(parts - 1, 1) * knots(1:end - 1) + (1:parts - 1)' / parts * diff(knots);
  end
  if isfield(ruler, 'minor')
    minor = ruler.minor;
  end
  minor = reshape(minor(minor > limits(1) & minor < limits(2)), 1, []);
  scale = struct('limits', limits, 'ends', ends, 'isLog', isLog, 'major', major, 'minor', minor, ...
    'reversed', strcmp(get(ax, [letter, 'Dir'], 'native'), 'reverse'), ...
    'hidden', isfield(state, 'added') && isfield(state.added, [letter, 'Color']));
end
