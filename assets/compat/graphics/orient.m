function varargout = orient(varargin)
  % Choose or read the PaperOrientation of a figure. A saved picture has the figure's size whatever it is.
  % orient('landscape'), 'portrait' or 'tall', with a figure first
  % Example:
  %   orient('landscape');
  [fig, args] = compat_figure_argument(varargin);
  varargout = {};
  if isempty(args)
    varargout = {get(fig, 'PaperOrientation')};
  else
    word = compat_word('orient', args{1}, {'portrait', 'landscape', 'tall'});
    set(fig, 'PaperOrientation', strrep(word, 'tall', 'portrait'));
  end
end
