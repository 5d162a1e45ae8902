function compat_set_figure(fig, state, name, value, native)
  % Set one property of a figure.
  switch name
    case {'Position', 'InnerPosition', 'OuterPosition'}
      before = compat_figure_place(fig);
      state.place = compat_window_place(value, get(fig, 'Units'));
      if ~isequal(state.place(3:4), before(3:4))
        state.resized = true;
        window = compat_window_pairs(state.place);
        set(fig, 'native', window{:});
      end
      compat_state(fig, state);
    case 'Units'
      compat_shadow(fig, state, name, compat_units(value), {});
    case 'Visible'
      value = compat_word('Visible', value, {'on', 'off'});
      compat_shadow(fig, state, name, value, {name, value});
    case 'WindowState'
      value = compat_word(name, value, {'normal', 'minimized', 'maximized', 'fullscreen'});
      compat_shadow(fig, state, name, value, {});
      if any(strcmp(value, {'maximized', 'fullscreen'}))
        compat_set_figure(fig, compat_state(fig), 'Position', compat_from_pixels([1 1 compat_screen_size()], ...
          get(fig, 'Units'), compat_screen_size()), true);
      end
    case {'MenuBar', 'ToolBar', 'NextPlot', 'Resize'}
      % The first two would change the size of the drawing.
      compat_shadow(fig, state, name, value, {});
    case 'Color'
      if strcmp(value, 'none')
        compat_notice('Nelson cannot draw a transparent figure, so it is white.');
        compat_shadow(fig, state, name, value, {name, [1 1 1]});
      else
        compat_set_plain(fig, state, name, value, native);
      end
    otherwise
      compat_set_plain(fig, state, name, value, native);
  end
end
