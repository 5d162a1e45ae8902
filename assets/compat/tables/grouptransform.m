function T = grouptransform(T, groupVariables, method, variables)
  % Transform the numeric variables of a table within each group of its rows.
  % G = grouptransform(T, groupVariables, method, dataVariables)
  % method: 'zscore', 'meancenter', 'rescale', 'norm', 'meanfill', 'linearfill', or a function that gives one value for
  % a group, or one for each row
  % Example:
  %   grouptransform(table([1; 1; 2], [3; 8; 4], 'VariableNames', {'site', 'temp'}), 'site', 'meancenter')
  grouping = compat_grouping('grouptransform', T, groupVariables, {[]}, {});
  [columns, names, rowNames] = compat_table_parts(T);
  if nargin < 4
    variables = setdiff(1:numel(names), grouping.variables);
  end
  if ~isa(method, 'function_handle')
    known = struct('zscore', @normalize, 'meancenter', @(x) normalize(x, 'center'), 'rescale', @rescale, ...
                   'norm', @(x) normalize(x, 'norm'), 'meanfill', @(x) fillmissing(x, 'constant', nanmean(x)), ...
                   'linearfill', @(x) fillmissing(x, 'linear'));
    method = known.(compat_one_of('grouptransform', 'a method', method, fieldnames(known)));
  end
  for k = compat_table_variables(T, variables)
    columns{k} = compat_within_groups('grouptransform', method, columns{k}, grouping);
  end
  T = compat_table(columns, names, rowNames, T);
end
