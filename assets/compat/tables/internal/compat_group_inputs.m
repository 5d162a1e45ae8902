function [inputs, options] = compat_group_inputs(inputs)
  % Split the further inputs of groupsummary or groupcounts from their name-value pairs.
  options = {};
  for k = numel(inputs):-1:1
    if (ischar(inputs{k}) || (isstring(inputs{k}) && isscalar(inputs{k}))) && k < numel(inputs) && ...
       any(strcmpi(inputs{k}, {'IncludeMissingGroups', 'IncludeEmptyGroups', 'IncludedEdge'}))
      options = [inputs(k:end), options];
      inputs = inputs(1:k - 1);
    end
  end
end
