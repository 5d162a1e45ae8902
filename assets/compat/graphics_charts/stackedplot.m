function varargout = stackedplot(varargin)
  % Several variables over one x axis, each in its own panel.
  % stackedplot(Y), stackedplot(x, Y) draw the columns of Y.
  % stackedplot(table), stackedplot(table, variables), stackedplot(table, ..., 'XVariable', name)
  % A timetable is drawn over its row times.
  % s = stackedplot(..., lineSpec, name, value) takes DisplayLabels, Title, XLabel, GridVisible and the properties
  % of lines. A cell among the variables puts those that it names in one panel.
  % Example:
  %   stackedplot(0:20, [sin(0:20); (0:20) .^ 2]', 'DisplayLabels', {'Level', 'Total'});
  [ax, args] = compat_axes_argument(varargin);
  [args, options] = compat_pairs(args, [{'XVariable', 'DisplayLabels', 'Title', 'XLabel', 'GridVisible'}, ...
    fieldnames(compat_line_defaults())']);
  spec = {};
  if numel(args) > 1 && (ischar(args{end}) || isa(args{end}, 'string')) && compat_line_spec(args{end}) ...
      && ~((istable(args{1}) || istimetable(args{1})) && ismember(char(args{end}), args{1}.Properties.VariableNames))
    spec = args(end);
    args(end) = [];
  end
  [x, series, labels, across] = compat_stacked_data(args, options);
  host = compat_new_plot(ax);
  x = compat_chart_numbers(host, 'X', x);
  count = numel(series);
  height = 1 / (count + 0.12 * (count - 1));
  cells = [zeros(count, 1), 1.12 * height * (count - 1:-1:0)', ones(count, 1), height + zeros(count, 1)];
  ends = [min(x), max(x)] + [-1, 1] * (min(x) == max(x));
  set(host, 'native', 'XLim', ends);
  panels = compat_panels(host, cells);
  for k = 1:count
    [X, Y] = compat_series('stackedplot', x, compat_chart_numbers(panels{k}, 'Y', series{k}));
    plot(panels{k}, X, Y, spec{:});
    set(panels{k}, 'XTickLabel', [], 'XLim', ends);
    compat_adopt_panel(panels{k}, host, cells(k, :), true);
  end
  p = compat_merged(compat_line_defaults('GridVisible', 'off'), struct('DisplayLabels', {labels}));
  compat_state(host, compat_merged(compat_state(host), struct('properties', p, 'draw', 'compat_draw_stacked', ...
    'panels', vertcat(panels{:}), 'inset', [75, 0, 0, 0], 'changed', {{'DisplayLabels'}})));
  compat_draw_stacked(host);
  if ~isempty(across)
    xlabel(host, across, 'Interpreter', 'none');
  end
  for name = setdiff(fieldnames(options)', {'XVariable'})
    if any(strcmp(name{1}, {'Title', 'XLabel'}))
      feval(lower(name{1}), host, options.(name{1}));
    else
      set(host, name{1}, options.(name{1}));
    end
  end
  varargout = compat_chart_outputs(nargout, host);
end
