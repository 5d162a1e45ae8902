function [y, codes, names] = compat_boxplot_groups(data, options)
  % The values of boxplot as a column, the number of each one's box, and the labels of the boxes.
  y = double(data{1});
  if isvector(y)
    y = y(:);
  end
  groups = 1:size(y, 2);
  if numel(data) > 1 && ~isempty(data{2})
    groups = data{2};
  end
  if ischar(groups)
    groups = cellstr(groups);
  end
  if numel(groups) == size(y, 2)
    [codes, names] = compat_group_codes('boxplot', groups, size(y, 2));
    codes = repmat(codes', size(y, 1), 1);
  else
    [codes, names] = compat_group_codes('boxplot', groups, numel(y));
  end
  y = y(:);
  codes = codes(:);
  if ~isempty(options.GroupOrder)
    order = cellstr(options.GroupOrder);
    [found, places] = ismember(names(:), order(:));
    if ~all(found)
      compat_chart_error('boxplot', 'GroupOrder must name every group.');
    end
    codes(codes > 0) = places(codes(codes > 0));
    names = order;
  end
  if ~isempty(options.Labels)
    labels = cellstr(string(options.Labels));
    if numel(labels) ~= numel(names)
      compat_chart_error('boxplot', 'give one of the Labels for each box.');
    end
    names = labels;
  end
  if ~any(numel(options.Positions) == [0, numel(names)])
    compat_chart_error('boxplot', 'give one of the Positions for each box.');
  end
end
