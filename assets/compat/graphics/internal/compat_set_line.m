function compat_set_line(h, state, name, value, native)
  % Set one property of a line.
  switch name
    case {'Color', 'Marker', 'MarkerSize', 'MarkerEdgeColor', 'MarkerFaceColor', 'MarkerIndices'}
      if isfield(state, 'added') && isfield(state.added, 'MarkerSize')
        if strcmp(name, 'Color')
          compat_set_plain(h, state, name, value, native);
        else
          state.added.(name) = value;
        end
        [pairs, extra] = compat_marker_pairs(state.added, get(h, 'Color', 'native'));
        if extra
          state.finish = 'compat_draw_markers';
          state.remove = 'compat_remove_markers';
        end
        set(h, 'native', pairs{:});
        compat_state(h, state);
        return
      elseif strcmp(value, 'auto')
        value = get(h, 'Color', 'native');
      end
    case {'XData', 'YData', 'ZData'}
      if ~(isnumeric(value) || islogical(value)) || ~(isvector(value) || isempty(value))
        error('graphics:value', [name, ' of a line must be a vector of numbers.']);
      end
      value = full(double(real(value)));
      if name(1) == 'X'
        set(h, 'native', 'XDataMode', 'manual');
      end
    case 'DisplayName'
      if isnumeric(value)
        value = num2str(value);
      end
      value = char(value);
  end
  compat_set_plain(h, state, name, value, native);
end
