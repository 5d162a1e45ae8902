function names = compat_numbered_names(stem, numbers)
  % Names such as Var1 and Var2, as a row cell.
  names = cell(1, numel(numbers));
  for k = 1:numel(numbers)
    names{k} = [stem, sprintf('%d', numbers(k))];
  end
end
