function made = compat_set_label(caller, role, args)
  % The work of title, subtitle, xlabel, ylabel and zlabel. Only a title takes a second text, for its subtitle.
  % made is a cell with the labels and the subtitles.
  if ~isempty(args) && isa(args{1}, 'graphics_object')
    targets = args{1};
    args = args(2:end);
  else
    [targets, args] = compat_axes_argument(args);
    if isempty(targets)
      targets = gca();
    end
  end
  if isempty(args)
    error('graphics:text', [caller, ' needs a text, as in ', caller, '(''Time (s)'').']);
  end
  count = 1;
  if strcmp(role, 'Title') && mod(numel(args), 2) == 0 && ~isstruct(args{end})
    count = 2;
  end
  made = {[], []};
  for k = 1:numel(targets)
    ax = targets(k);
    if ~isgraphics(ax, 'axes')
      error('graphics:text', [caller, ' needs an axes, a legend, a colour bar or a tiled layout to write on.']);
    elseif strcmp(role, 'YLabel')
      ax = compat_side(ax);
    end
    roles = {role, 'Subtitle'};
    for j = 1:count
      h = compat_label(ax, roles{j});
      if numel(args) > count
        set(h, 'String', args{j}, args{count + 1:end});
      else
        compat_draw_text(h, 'String', args{j});
      end
      made{j} = [made{j}; h];
    end
  end
end
