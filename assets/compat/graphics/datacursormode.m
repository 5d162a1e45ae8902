function varargout = datacursormode(varargin)
  % Accept a wish for data tips, which makes no difference to what a figure shows.
  % datacursormode('on'), 'off' or 'toggle', with a figure first. Its result is empty, and set takes it.
  % Example:
  %   datacursormode('on');
  [~, args] = compat_figure_argument(varargin);
  for k = 1:numel(args)
    compat_word('datacursormode', args{k}, {'on', 'off', 'toggle'});
  end
  varargout = repmat({gobjects(0, 0)}, 1, nargout);
end
