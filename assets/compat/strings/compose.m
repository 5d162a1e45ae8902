function result = compose(template, varargin)
  % Format each row of some arrays as a text of its own.
  % texts = compose(format, A1, A2, ...) takes the values of a row from the columns of the arrays in turn.
  % texts = compose(text) only turns escapes such as \n into characters.
  % Columns left over start the format again, in a further column. Operators left over stay as they are.
  % The result is a string array if the format is a string, and otherwise a cell array.
  % Example:
  %   compose('%d: %.1f', [1; 2], [0.25; 0.5])
  if nargin == 1
    result = cellfun(@compat_text_unescape, compat_texts('compose', template), 'UniformOutput', false);
  else
    result = compose_rows(compat_text('compose', template), compose_values(varargin));
  end
  if isstring(template)
    result = string(result);
  end
end

function values = compose_values(arrays)
  for k = 1:numel(arrays)
    if ischar(arrays{k}) && size(arrays{k}, 1) > 1
      arrays{k} = num2cell(arrays{k}, 2);
    elseif isnumeric(arrays{k}) || islogical(arrays{k})
      arrays{k} = num2cell(arrays{k}(:, :));
    else
      arrays{k} = compat_texts('compose', arrays{k});
    end
  end
  heights = cellfun('size', arrays, 1);
  height = [heights(heights ~= 1), 1];
  if any(heights ~= 1 & heights ~= height(1))
    error('compose:size', 'compose: the arrays must have the same number of rows, or one row.');
  end
  for k = find(heights == 1)
    arrays{k} = repmat(arrays{k}, height(1), 1);
  end
  values = horzcat(arrays{:});
end

function texts = compose_rows(template, values)
  [starts, operators] = regexp(template, '%%|%[-+ #0-9.*$]*[lhbt]?[a-zA-Z]', 'start', 'match');
  if any([operators{:}] == '*' | [operators{:}] == '$')
    error('compose:format', 'compose: * and $ in an operator are not supported. Write the width into the format.');
  end
  starts = starts(~strcmp(operators, '%%'));
  count = numel(starts);
  if count == 0
    error('compose:format', 'compose: the format has no operator for the values.');
  end
  texts = cell(size(values, 1), ceil(size(values, 2) / count));
  for column = 1:size(texts, 2)
    taken = (column - 1) * count + 1:min(column * count, size(values, 2));
    stops = [starts, numel(template) + 1];
    head = template(1:stops(numel(taken) + 1) - 1);
    tail = compat_text_unescape(template(numel(head) + 1:end));
    if ~isempty(values)
      inputs = arrayfun(@(index) compat_take(values, 2, index), taken, 'UniformOutput', false);
      heads = compat_apply(@sprintf, repmat({head}, size(values, 1), 1), inputs{:});
      texts(:, column) = compat_apply(@horzcat, heads, {tail});
    end
  end
end
