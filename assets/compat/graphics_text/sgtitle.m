function varargout = sgtitle(varargin)
  % Give all the subplots or tiles of a figure one title.
  % h = sgtitle(fig, text, name, value) takes what title takes, and fig may be left out.
  % Example:
  %   plot(subplot(1, 2, 1), 1:3);
  %   plot(subplot(1, 2, 2), 3:-1:1);
  %   sgtitle('Up and down', 'FontWeight', 'bold');
  [fig, args] = compat_figure_argument(varargin);
  host = [];
  for one = compat_figure_axes(fig)
    if isempty(host) && strcmp(one{1}.kind, 'tiledlayout')
      host = one{1}.handle;
    end
  end
  if isempty(host)
    host = compat_sheet(fig, 'title');
  end
  made = compat_set_label('sgtitle', 'Title', [{host}, args]);
  varargout = made(1:min(1, nargout));
end
