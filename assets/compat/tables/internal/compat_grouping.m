function grouping = compat_grouping(caller, T, wanted, bins, given)
  % Group the rows of a table for groupsummary and groupcounts. bins is [] for none, and given holds their options.
  % The result has the rows that are kept, the group of each, the size of each group, the key columns with one row a
  % group, their names, and the places of the grouping variables.
  options = compat_named_values(caller, struct('IncludeMissingGroups', true, 'IncludeEmptyGroups', false), given);
  variables = compat_table_variables(T, wanted);
  [keys, names] = compat_table_parts(T);
  if isstring(bins)
    bins = cellstr(bins);
  elseif ~iscell(bins)
    bins = {bins};
  end
  if isscalar(variables)
    variables = repmat(variables, 1, numel(bins));
  elseif isscalar(bins)
    bins = repmat(bins, 1, numel(variables));
  elseif numel(bins) ~= numel(variables)
    error([caller, ': give one kind of bins for each grouping variable, with ''none'' where there are none.']);
  end
  keys = keys(variables);
  names = names(variables);
  for k = 1:numel(keys)
    if ~isempty(bins{k})
      [keys{k}, prefix] = compat_group_bins(caller, keys{k}, bins{k});
      names{k} = [prefix, names{k}];
    end
  end
  [groups, first] = compat_group_rows(keys, size(T, 1), options.IncludeMissingGroups);
  rows = reshape(find(~isnan(groups)), [], 1);
  groups = reshape(groups(rows), [], 1);
  for k = 1:numel(keys)
    keys{k} = compat_rows_of(keys{k}, first);
  end
  count = numel(first);
  if options.IncludeEmptyGroups
    [keys, places, count] = grouping_complete(keys, count);
    groups = places(groups);
  end
  grouping = struct('rows', rows, 'groups', groups, 'sizes', compat_group_sums(ones(size(groups)), groups, count), ...
                    'keys', {keys}, 'names', {names}, 'variables', variables);
end

function [keys, places, total] = grouping_complete(keys, count)
  % List every combination of the keys' values, and find the place of each group that has rows among them.
  places = zeros(count, 1);
  levels = keys;
  for k = 1:numel(keys)
    known = keys{k};
    if isa(known, 'categorical')
      known = [known; compat_rewrap(known, (1:numel(categories(known)))')];
    elseif islogical(known)
      known = [known; false; true];
    end
    ranks = compat_column_ranks(known);
    levels{k} = compat_rows_of(known, compat_first_places(ranks));
    places = places * max(ranks) + ranks(1:count) - 1;
  end
  places = places + 1;
  total = prod(cellfun(@numel, levels));
  rest = (0:total - 1)';
  for k = numel(keys):-1:1
    keys{k} = compat_rows_of(levels{k}, mod(rest, numel(levels{k})) + 1);
    rest = floor(rest / numel(levels{k}));
  end
end
