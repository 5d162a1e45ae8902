function [ax, series, labels, command, pairs] = compat_legend_arguments(args)
  % Sort the arguments of legend. series and labels are rows of cells, or [] where none are given.
  [ax, args] = compat_axes_argument(args);
  series = [];
  labels = [];
  command = '';
  if ~isempty(args) && isa(args{1}, 'graphics_object')
    handles = args{1};
    args = args(2:end);
    series = cell(1, numel(handles));
    for k = 1:numel(handles)
      series{k} = handles(k);
      if ~isgraphics(handles(k)) || any(strcmp(get(handles(k), 'Type', 'native'), {'figure', 'axes', 'root', 'text'}))
        error('graphics:legend', 'The handles given to legend must be those of lines, bars, patches or other series.');
      end
    end
    if isempty(ax) && ~isempty(series)
      ax = compat_text_axes(series{1});
    end
  end
  if isempty(ax)
    ax = gca();
  end
  state = compat_state(ax);
  if isfield(state, 'left')
    ax = state.left;
  elseif isfield(state, 'peer')
    ax = state.peer;
  end
  [args, pairs] = compat_legend_options(args);
  words = {'off', 'on', 'show', 'hide', 'toggle', 'boxon', 'boxoff'};
  if numel(args) == 1 && ~iscell(series) && (ischar(args{1}) || isa(args{1}, 'string')) ...
      && size(char(args{1}), 1) == 1 && any(strcmpi(words, char(args{1})))
    command = lower(char(args{1}));
    return
  end
  for k = 1:numel(args)
    if k == 1
      labels = {};
    end
    given = args{k};
    if isnumeric(given) && isempty(given)
      given = '';
    elseif isnumeric(given) || islogical(given) || isstruct(given)
      error('graphics:legend', 'The labels of a legend must be text. For numbers, use string(values).');
    end
    if ischar(given) && size(given, 1) <= 1
      given = {given};
    elseif ~iscell(given)
      given = cellstr(given);
    end
    for j = 1:numel(given)
      labels{end + 1} = compat_text_lines(given{j});
    end
  end
end
