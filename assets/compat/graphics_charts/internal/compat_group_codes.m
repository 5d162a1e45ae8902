function [codes, names] = compat_group_codes(caller, groups, count)
  % The number of the group of each of count values (0 for none), and the names of the groups.
  % Texts keep the order in which they first occur; numbers and categories are sorted.
  if ischar(groups) || isa(groups, 'string')
    groups = cellstr(groups);
  end
  if numel(groups) ~= count
    compat_chart_error(caller, 'give one group for each value.');
  elseif iscellstr(groups)
    [names, first, codes] = unique(groups(:), 'stable');
  elseif iscell(groups)
    compat_chart_error(caller, 'several grouping variables are not supported. Join them into one.');
  else
    [codes, names] = findgroups(groups(:));
    codes(isnan(codes)) = 0;
    names = cellstr(string(names));
  end
  codes = codes(:);
end
