function labels = compat_value_labels(values)
  % Numbers, texts, categories or dates as a column of texts.
  if isnumeric(values) || islogical(values)
    values = num2cell(double(values));
  elseif ~iscell(values)
    values = cellstr(values);
  end
  labels = values(:);
  for k = 1:numel(labels)
    if isnumeric(labels{k})
      labels{k} = sprintf('%.10g', labels{k});
    else
      labels{k} = char(labels{k});
    end
  end
end
