function linkaxes(panels, option)
  % Give several axes the same limits, now and whenever those of one are set.
  % linkaxes(axes) links x, y and z. linkaxes(axes, 'x'), 'y', 'xy' and so on choose, and 'off' unlinks.
  % Example:
  %   top = axes('Position', [0.1 0.6 0.8 0.3]);
  %   plot(top, 1:3);
  %   bottom = axes('Position', [0.1 0.1 0.8 0.3]);
  %   plot(bottom, 1:9);
  %   linkaxes([top, bottom], 'x');
  if nargin < 2
    option = 'xyz';
  end
  panels = compat_target({panels});
  if ~isa(panels, 'graphics_object') || numel(panels) < 1
    error('graphics:handle', 'linkaxes: the first input must be an array of axes.');
  end
  option = compat_word('linkaxes', option, {'x', 'y', 'z', 'xy', 'xz', 'yz', 'xyz', 'off'});
  for letter = 'XYZ'
    name = [letter, 'Lim'];
    linked = any(upper(option) == letter);
    ends = [];
    for k = 1:numel(panels)
      state = compat_state(panels(k));
      if isfield(state, 'links') && isfield(state.links, name) && (linked || strcmp(option, 'off'))
        state.links = rmfield(state.links, name);
        compat_state(panels(k), state);
      end
      if linked && (isempty(ends) || ~isempty(get(panels(k), 'Children')))
        compat_update_axes(panels(k));
        ends = [ends, get(compat_side(panels(k)), name, 'native')];
      end
    end
    if linked
      set(panels, name, compat_span(ends));
      for k = 1:numel(panels)
        state = compat_state(panels(k));
        state.links.(name) = panels;
        compat_state(panels(k), state);
      end
    end
  end
end
