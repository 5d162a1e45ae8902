function [placement, method] = compat_sort_options(caller, args)
  % Read the pairs 'MissingPlacement' and 'ComparisonMethod'.
  placement = 'auto';
  method = 'auto';
  for k = 1:2:numel(args)
    if strcmp(validatestring(args{k}, {'MissingPlacement', 'ComparisonMethod'}, caller), 'MissingPlacement')
      placement = validatestring(args{k + 1}, {'auto', 'first', 'last'}, caller);
    else
      method = validatestring(args{k + 1}, {'auto', 'real', 'abs'}, caller);
    end
  end
end
