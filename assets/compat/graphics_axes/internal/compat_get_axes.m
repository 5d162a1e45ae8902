function [found, value] = compat_get_axes(ax, state, name)
  % Read a property of an axes that has to be worked out. For the others, found is false.
  found = true;
  value = [];
  if name(1) == 'Y' && isfield(state, 'side') && strcmp(state.side, 'right') && ~strcmp(name, 'YAxis')
    value = get(state.right, name);
    return
  end
  switch name
    case {'Title', 'Subtitle', 'XLabel', 'YLabel', 'ZLabel'}
      value = compat_label(ax, name);
    case {'XAxis', 'YAxis', 'ZAxis'}
      value = compat_ruler_object(ax, name(1));
      if name(1) == 'Y' && isfield(state, 'side')
        value = [value; compat_ruler_object(state.right, 'Y')];
      end
    case 'TightInset'
      value = compat_tight_inset(ax);
    case 'Legend'
      value = compat_legend_of(ax);
    case 'Colorbar'
      value = compat_colorbar_of(ax);
    case 'CLim'
      value = compat_color_limits(ax);
    case {'Position', 'InnerPosition', 'OuterPosition'}
      value = get(ax, strrep(name, 'Inner', ''), 'native');
      if isfield(state, 'added') && isfield(state.added, 'Units')
        place = compat_figure_place(compat_figure_of(ax));
        value = compat_from_pixels(value .* place([3 4 3 4]), state.added.Units, place(3:4));
      end
    otherwise
      found = any(name(1) == 'XYZ') && compat_has_rulers(ax, state) ...
        && any(strcmp(name(2:end), {'Lim', 'Tick', 'TickLabel', 'LimMode', 'TickMode', 'TickLabelMode'}));
      if found
        value = compat_get_scale(ax, name(1), name(2:end));
      end
  end
end
