function varargout = legend(varargin)
  % Name the series of an axes.
  % legend(label1, label2, ...) or legend(labels) takes them in the order of drawing, and leaves out one whose label
  % is ''. legend(handles, labels) names those series only. legend and legend('show') use each one's DisplayName.
  % Series that are drawn later are added, unless AutoUpdate is 'off'.
  % legend('off'), 'hide', 'toggle', 'boxoff' and 'boxon' change the legend that there is.
  % lgd = legend(ax, ..., name, value) sets Location, Orientation, NumColumns, FontSize, TextColor, Interpreter and
  % so on. Location is 'northeast' or another point of the compass, the same with 'outside', or 'best', which covers
  % the least data. title(lgd, text) gives it a title.
  % Example:
  %   plot([1 2; 2 4; 3 5]);
  %   legend('x_1', 'x_2', 'Location', 'best');
  [ax, series, labels, command, pairs] = compat_legend_arguments(varargin);
  lgd = compat_legend_of(ax);
  if strcmp(command, 'off') || (isempty(lgd) && strcmp(command, 'hide'))
    if ~isempty(lgd)
      delete(lgd);
    end
    varargout = repmat({ax([])}, 1, nargout);
    return
  end
  if isempty(lgd)
    lgd = compat_new_legend(ax);
  elseif strcmp(command, 'toggle') && strcmp(get(lgd, 'Visible'), 'on')
    command = 'hide';
  end
  if iscell(series) || iscell(labels)
    compat_legend_choose(lgd, series, labels);
  end
  switch command
    case 'hide'
      pairs = [{'Visible', 'off'}, pairs];
    case {'show', 'on', 'toggle'}
      pairs = [{'Visible', 'on'}, pairs];
    case {'boxon', 'boxoff'}
      pairs = [{'Box', command(4:end)}, pairs];
  end
  if ~isempty(pairs)
    set(lgd, pairs{:});
  end
  varargout = {lgd};
  if nargout > 1
    compat_notice('The icons of a legend are not objects of their own here, so legend gave none to change.');
    state = compat_state(lgd);
    varargout = {lgd, ax([]), vertcat(state.entries{:}), state.properties.String};
  end
  varargout = varargout(1:nargout);
end
