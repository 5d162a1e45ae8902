function varargout = tabulate(x)
  % Count how often each value occurs, and print the counts if there is no output.
  % F = tabulate(x) has the columns value, count and percent: a matrix for numbers, and otherwise a cell.
  % For positive whole numbers there is a row for each from 1 to the greatest.
  % Example:
  %   F = tabulate([1, 2, 4, 4]);
  x = reshape(x, [], 1);
  if isnumeric(x)
    x = double(x(~isnan(x)));
    values = unique(x);
    if all(x >= 1 & x == fix(x))
      values = (1:max(x))';
    end
    [~, groups] = ismember(x, values);
  else
    if ~iscategorical(x)
      x = categorical(x, unique(x, 'stable'));
    end
    values = categories(x);
    groups = double(x(~isundefined(x)));
  end
  counts = accumarray(groups(:), 1, [numel(values), 1]);
  percent = 100 * counts / sum(counts);
  varargout = {};
  if nargout == 0
    disp(compat_table({values, counts, percent}, {'Value', 'Count', 'Percent'}, {}));
  elseif iscell(values)
    varargout = {[values, num2cell([counts, percent])]};
  else
    varargout = {[values, counts, percent]};
  end
end
