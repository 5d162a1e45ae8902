function [labels, subtitles] = compat_set_label(caller, role, args)
  % The work of title, subtitle, xlabel, ylabel and zlabel. Only a title takes a second text, for its subtitle.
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
  labels = [];
  subtitles = [];
  for k = 1:numel(targets)
    ax = targets(k);
    if ~isgraphics(ax, 'axes')
      error('graphics:text', [caller, ' needs an axes, a legend, a colour bar or a tiled layout to write on.']);
    elseif strcmp(role, 'YLabel')
      ax = compat_side(ax);
    end
    h = compat_label(ax, role);
    set(h, 'String', args{1}, args{count + 1:end});
    labels = [labels; h];
    if count == 2
      h = compat_label(ax, 'Subtitle');
      set(h, 'String', args{2}, args{3:end});
      subtitles = [subtitles; h];
    end
  end
end
