function compat_set_axes(ax, state, name, value, native)
  % Set one property of an axes.
  if name(1) == 'Y' && isfield(state, 'side') && strcmp(state.side, 'right')
    set(state.right, name, value);
    return
  end
  switch name
    case {'XLim', 'YLim', 'ZLim', 'XTick', 'YTick', 'ZTick', 'XTickLabel', 'YTickLabel', 'ZTickLabel'}
      compat_set_scale(ax, name(1), name(2:end), value);
    case {'XLimMode', 'YLimMode', 'ZLimMode', 'XTickMode', 'YTickMode', 'ZTickMode', 'XTickLabelMode', ...
        'YTickLabelMode', 'ZTickLabelMode'}
      if strcmp(compat_word(name, value, {'auto', 'manual'}), 'manual')
        set(ax, name(1:end - 4), get(ax, name(1:end - 4)));
      else
        set(ax, 'native', name, 'auto');
        compat_guard_logs(ax);
      end
    case {'XScale', 'YScale', 'ZScale'}
      value = compat_word(name, value, {'linear', 'log'});
      if strcmp(value, 'log') && ~strcmp(get(ax, [name(1), 'LimMode'], 'native'), 'auto')
        % Limits within one decade would leave Nelson no tick, and it would crash.
        compat_update_axes(ax);
      end
      set(ax, 'native', name, value);
      compat_guard_logs(ax);
    case {'XMinorGrid', 'YMinorGrid', 'ZMinorGrid', 'XMinorTick', 'YMinorTick'}
      % compat_draw_rulings draws these: Nelson's minor grid is wrong, and can hang on a log axis.
      compat_shadow(ax, state, name, compat_word(name, value, {'on', 'off'}), {});
    case {'XLimitMethod', 'YLimitMethod', 'ZLimitMethod'}
      compat_shadow(ax, state, name, compat_word(name, value, {'tickaligned', 'tight', 'padded'}), {});
    case {'XColor', 'YColor', 'ZColor'}
      if strcmp(value, 'none')
        compat_shadow(ax, state, name, value, {name, [1 1 1]});
      else
        compat_set_plain(ax, state, name, value, native);
      end
    case {'XAxisLocation', 'YAxisLocation'}
      if strcmpi(value, 'origin')
        compat_shadow(ax, state, name, 'origin', {});
      else
        compat_set_plain(ax, state, name, value, native);
      end
    case {'FontSize', 'FontName', 'FontWeight', 'FontAngle'}
      compat_set_plain(ax, state, name, value, native);
      for letter = 'XYZ'
        looks = compat_ruler_looks(state, letter);
        if isfield(looks, name)
          state.(letter).looks = rmfield(looks, name);
        end
      end
      if strcmp(name, 'FontSize')
        % The layout leaves a font of the user's alone.
        state.added.FontSizeMode = 'manual';
      end
      compat_state(ax, state);
    case 'Box'
      value = compat_word(name, value, {'on', 'off'});
      compat_shadow(ax, state, name, value, {name, value});
    case 'TickDir'
      value = compat_word(name, value, {'in', 'out', 'both', 'none'});
      pairs = {'TickDirMode', 'manual', name, strrep(strrep(value, 'both', 'out'), 'none', 'in')};
      if strcmp(value, 'none')
        pairs = [pairs, {'TickLength', [0 0]}];
      end
      compat_shadow(ax, state, name, value, pairs);
    case 'TickLabelInterpreter'
      value = compat_word(name, value, {'tex', 'latex', 'none'});
      compat_shadow(ax, state, name, value, {name, strrep(value, 'latex', 'tex')});
    case 'LineStyleOrder'
      styles = regexp(strjoin(reshape(cellstr(value), 1, []), '|'), '[^|]+', 'match');
      compat_shadow(ax, state, name, styles(:), {'LineStyleOrderIndex', 1});
    case 'ColorOrder'
      set(ax, 'native', name, compat_color_list(value));
    case 'View'
      if ~isnumeric(value) || numel(value) ~= 2 || ~all(isfinite(value))
        error('graphics:value', 'View must be [azimuth elevation].');
      end
      value = double(reshape(value, 1, 2));
      if isfield(state, 'added') && isfield(state.added, 'CameraPosition')
        state.added = rmfield(state.added, 'CameraPosition');
        compat_state(ax, state);
      end
      if abs(value(2)) == 90 && mod(value(1), 360) ~= 0
        % Straight from above, Nelson ignores the azimuth.
        compat_shadow(ax, state, name, value, {name, [value(1), sign(value(2)) * 89.99]});
      else
        compat_set_plain(ax, state, name, value, native);
      end
    case {'Projection', 'CameraPosition', 'CameraTarget', 'CameraUpVector', 'CameraViewAngle', 'CameraPositionMode', ...
        'CameraTargetMode', 'CameraUpVectorMode', 'CameraViewAngleMode'}
      compat_set_camera(ax, name, value);
    case 'Units'
      compat_shadow(ax, state, name, compat_units(value), {});
    case {'Position', 'InnerPosition', 'OuterPosition'}
      value = compat_rectangle(name, value);
      if isfield(state, 'added') && isfield(state.added, 'Units')
        place = compat_figure_place(compat_figure_of(ax));
        value = compat_to_pixels(value, state.added.Units, place(3:4)) ./ place([3 4 3 4]);
      end
      if name(1) == 'O'
        inner = [value(1:2) + [0.13 0.11] .* value(3:4), [0.775 0.815] .* value(3:4)];
        set(ax, 'native', name, value, 'Position', inner);
      else
        set(ax, 'native', 'Position', value);
      end
    case 'Layout'
      if isfield(state, 'tile')
        state.tile = value;
        compat_state(ax, state);
      else
        compat_set_plain(ax, state, name, value, native);
      end
    case 'NextPlot'
      value = compat_word(name, value, {'add', 'replace', 'replacechildren', 'replaceall'});
      set(ax, 'native', name, strrep(value, 'all', ''));
      if isfield(state, 'side')
        set(state.right, 'native', name, strrep(value, 'all', ''));
      end
    case {'Title', 'Subtitle', 'XLabel', 'YLabel', 'ZLabel'}
      if isa(value, 'graphics_object') || isempty(value)
        set(ax, 'native', name, value);
      else
        set(get(ax, name), 'String', value);
      end
    otherwise
      compat_set_plain(ax, state, name, value, native);
  end
end
