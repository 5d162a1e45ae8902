function compat_set_scale(ax, letter, part, value)
  % Choose the Lim, Tick or TickLabel of the axis 'X', 'Y' or 'Z' by hand.
  name = [letter, part];
  if strcmp(part, 'TickLabel')
    value = compat_label_list(value);
  else
    isCategory = ~isnumeric(value) && ~islogical(value) && ~isa(value, 'datetime') && ~isa(value, 'duration');
    if isCategory && ischar(value)
      error('graphics:value', [name, ' must be numbers, dates or categories, not ''', value, '''.']);
    elseif isempty(value)
      value = [];
    end
    value = reshape(real(full(compat_axis_values(ax, letter, value))), 1, []);
    if strcmp(part, 'Lim')
      if isCategory && numel(value) == 2
        value = value + [-0.5 0.5];
      end
      if numel(value) == 2
        % NaN, as from data that are all missing, leaves that end to the data.
        open = [-Inf Inf];
        value(find(isnan(value))) = open(find(isnan(value)));
      end
      if numel(value) ~= 2 || ~(value(1) < value(2))
        error('graphics:value', [name, ' must be two values, of which the second is the larger.']);
      end
      % Nelson counts out its ticks for ever between limits that hardly differ.
      value(2) = max([value(2), value(1) + 1e-14 * abs(value(1))]);
    elseif any(isnan(value)) || any(value(2:end) <= value(1:end - 1))
      error('graphics:value', [name, ' must be values that increase.']);
    end
  end
  state = compat_state(ax);
  if isfield(state, 'turned')
    compat_unturn(ax);
    state = compat_state(ax);
  end
  written = value;
  if isempty(value) && iscell(value)
    written = {''};
  elseif strcmp(get(ax, [letter, 'Scale'], 'native'), 'log') && isempty(value)
    written = 1;
  end
  state.(letter).(part) = value;
  state.(letter).written.(part) = written;
  set(ax, 'native', name, written);
  compat_state(ax, state);
  if strcmp(part, 'Lim')
    compat_guard_logs(ax);
    compat_follow_links(ax, state, name, value);
  end
end
