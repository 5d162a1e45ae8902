function outputs = compat_size_outputs(sizes, dims, count)
  % The outputs of size for an array of these sizes, given its further inputs and its number of outputs.
  if ~isempty(dims)
    sizes(end + 1:max([dims{:}])) = 1;
    sizes = sizes([dims{:}]);
  end
  if count <= 1
    outputs = {sizes};
  else
    sizes(end + 1:count) = 1;
    outputs = num2cell([sizes(1:count - 1), prod(sizes(count:end))]);
  end
end
