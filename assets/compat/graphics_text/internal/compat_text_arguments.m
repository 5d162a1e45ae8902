function [positions, strings, pairs] = compat_text_arguments(ax, args)
  % Sort the arguments of text into a row of positions and a String for each text, and the pairs that follow.
  if isempty(args) || ischar(args{1}) || isstruct(args{1}) || (isa(args{1}, 'string') && mod(numel(args), 2) == 0)
    positions = [0, 0, 0];
    strings = {''};
    pairs = args;
    return
  elseif numel(args) < 3
    error('graphics:text', 'text needs x, y and what to write, as in text(1, 2, ''peak'').');
  end
  count = 2;
  if numel(args) > 3 && ~ischar(args{3}) && ~iscell(args{3}) && ~isa(args{3}, 'string') ...
      && (mod(numel(args), 2) == 0 || isstruct(args{end}))
    count = 3;
  end
  letters = 'XYZ';
  values = {0, 0, 0};
  for k = 1:count
    values{k} = real(compat_axis_values(ax, letters(k), args{k}));
  end
  lengths = cellfun('prodofsize', values);
  points = max(lengths) * all(lengths > 0);
  if any(lengths ~= points & lengths ~= 1)
    error('graphics:text', 'The coordinates of text must have the same number of elements.');
  end
  positions = zeros(points, 3);
  for k = 1:3
    positions(:, k) = values{k}(:);
  end
  value = args{count + 1};
  pairs = args(count + 2:end);
  if points == 1 || (ischar(value) && size(value, 1) <= 1)
    strings = repmat({value}, 1, points);
    return
  elseif isnumeric(value) || islogical(value)
    strings = num2cell(value);
  elseif iscell(value)
    strings = value;
  else
    strings = cellstr(value);
  end
  if numel(strings) == 1
    strings = repmat(strings, 1, points);
  elseif numel(strings) ~= points
    error('graphics:text', sprintf('text has %d points but %d texts. Give one text, or one for each point.', ...
      points, numel(strings)));
  end
end
