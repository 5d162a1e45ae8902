function labels = compat_label_list(value)
  % Tick labels as a column of cells, from texts, the rows of a char array, numbers, dates or categories.
  if isempty(value)
    labels = cell(0, 1);
  elseif isnumeric(value) || islogical(value)
    labels = compat_printed_lines(sprintf('%.5g\n', double(value)));
    for k = reshape(find(value == round(double(value)) & abs(value) >= 1e5), 1, [])
      labels{k} = sprintf('%.15g', double(value(k)));
    end
  elseif iscell(value)
    labels = value;
    for k = reshape(find(~cellfun('isclass', value, 'char')), 1, [])
      labels{k} = strjoin(compat_label_list(value{k})', ' ');
    end
  elseif ischar(value) && size(value, 1) == 1
    labels = strsplit(value, '|');
  else
    labels = cellstr(value);
  end
  labels = reshape(labels, numel(labels), 1);
end
