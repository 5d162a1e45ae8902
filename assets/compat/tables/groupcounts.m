function varargout = groupcounts(T, varargin)
  % Count the rows in each group of a table or an array.
  % G = groupcounts(T, groupVariables) and groupcounts(T, groupVariables, bins) give GroupCount and Percent.
  % [counts, keys, percent] = groupcounts(A) and groupcounts(A, bins) take columns, or a cell of them.
  % The bins and the options are those of groupsummary.
  %
  % Example:
  %   groupcounts(table({'Oslo'; 'Lima'; 'Oslo'}, 'VariableNames', {'city'}), 'city')
  [inputs, options] = compat_group_inputs(varargin);
  isTable = istable(T);
  if ~isTable
    T = compat_key_table(T);
    inputs = [{':'}, inputs];
  end
  if isempty(inputs) || numel(inputs) > 2
    error('groupcounts: give a table and its grouping variables, or an array, and then any bins.');
  end
  inputs(end + 1:2) = {[]};
  grouping = compat_grouping('groupcounts', T, inputs{1}, inputs{2}, options);
  G = grouping.sizes;
  percent = 100 * G / sum(G);
  keys = grouping.keys;
  if isTable
    G = compat_table([keys, {G, percent}], [grouping.names, {'GroupCount', 'Percent'}], {});
  elseif isscalar(keys)
    keys = keys{1};
  end
  varargout = {G, keys, percent};
end
