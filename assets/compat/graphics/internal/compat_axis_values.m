function values = compat_axis_values(ax, letter, data)
  % The numbers at which data lie along the axis 'X', 'Y' or 'Z'.
  % Dates are serial date numbers, durations are seconds, and categories and texts count from 1. Such data make it
  % an axis of that kind: the field named by letter in the state of the axes gets kind, and categories or format.
  if isnumeric(data) || islogical(data)
    values = double(data);
    return
  end
  state = compat_state(ax);
  if letter == 'X' && isfield(state, 'left')
    ax = state.left;
    state = compat_state(ax);
  end
  ruler = struct();
  if isfield(state, letter)
    ruler = state.(letter);
  end
  before = ruler;
  if isa(data, 'datetime')
    ruler.kind = 'datetime';
    values = datenum(data);
  elseif isa(data, 'duration')
    ruler.kind = 'duration';
    if ~isfield(ruler, 'unit')
      ruler.unit = data.Format;
    end
    values = seconds(data);
  elseif isa(data, 'categorical') || iscellstr(data) || isa(data, 'string') || ischar(data)
    ruler.kind = 'categorical';
    if ~isfield(ruler, 'categories')
      ruler.categories = {};
    end
    texts = cellstr(data);
    names = texts;
    if isa(data, 'categorical')
      names = categories(data);
    end
    values = NaN(size(texts));
    for k = 1:numel(names)
      if ~any(strcmp(ruler.categories, names{k}))
        ruler.categories{end + 1} = names{k};
      end
      values(strcmp(texts, names{k})) = find(strcmp(ruler.categories, names{k}), 1);
    end
  else
    error('graphics:data', ['Data of class ', class(data), ' cannot be drawn. Use numbers, dates or categories.']);
  end
  if isfield(before, 'kind') && ~strcmp(before.kind, ruler.kind)
    error('graphics:data', ['The ', lower(letter), ' axis holds ', before.kind, ' values, and cannot take ', ...
      class(data), ' values too.']);
  end
  state.(letter) = ruler;
  compat_state(ax, state);
end
