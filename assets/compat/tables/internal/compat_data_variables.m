function [variables, rest] = compat_data_variables(T, inputs)
  % Take the pair DataVariables out of some inputs, and give the places of those variables: by default all.
  variables = 1:size(T, 2);
  rest = inputs;
  for k = 1:numel(inputs) - 1
    if (ischar(inputs{k}) || isstring(inputs{k})) && all(strcmpi(inputs{k}, 'DataVariables'))
      variables = compat_table_variables(T, inputs{k + 1});
      rest = inputs([1:k - 1, k + 2:end]);
    end
  end
end
