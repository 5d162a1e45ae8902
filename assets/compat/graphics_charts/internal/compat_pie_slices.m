function [ax, shares, explode, labels] = compat_pie_slices(caller, args)
  % Read the arguments of pie or pie3: the axes or [], and each slice's share, whether it is pulled out, and its label.
  [ax, args] = compat_axes_argument(args);
  if ~any(numel(args) == 1:3)
    compat_chart_error(caller, 'give the values, and at most the slices to pull out and the labels.');
  end
  [x, names] = compat_pie_values(caller, args{1});
  shares = x / max(sum(x), 1 - 1e-9);
  explode = false(size(x));
  labels = '%.0f%%';
  for k = 2:numel(args)
    if isnumeric(args{k}) || islogical(args{k})
      explode = args{k} ~= 0;
    elseif k == 2 && ~isempty(names) && all(ismember(cellstr(args{k}), names)) && numel(args{k}) ~= numel(names)
      explode = ismember(names, cellstr(args{k}));
    else
      labels = args{k};
    end
  end
  if isa(labels, 'string') && isscalar(labels)
    labels = char(labels);
  end
  if ischar(labels) && size(labels, 1) == 1 && any(labels == '%')
    format = labels;
    labels = cell(size(x));
    for k = 1:numel(x)
      labels{k} = sprintf(format, 100 * shares(k));
      if strcmp(format, '%.0f%%') && shares(k) > 0 && shares(k) < 0.01
        labels{k} = '< 1%';
      end
      if ~isempty(names)
        labels{k} = [names{k}, ' (', labels{k}, ')'];
      end
    end
  elseif ~iscell(labels)
    labels = cellstr(labels);
  end
  if numel(explode) ~= numel(x) || numel(labels) ~= numel(x)
    compat_chart_error(caller, 'explode and the labels must have one element for each value.');
  end
end
