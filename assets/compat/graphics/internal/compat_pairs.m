function [args, pairs] = compat_pairs(args, names)
  % Split trailing name-value pairs from the arguments before them.
  % A name may be in any case, or shortened to three letters or more. pairs has the full names, in the order given.
  pairs = struct();
  found = {};
  last = numel(args);
  while last >= 2 && (ischar(args{last - 1}) || (isa(args{last - 1}, 'string') && isscalar(args{last - 1})))
    text = char(args{last - 1});
    name = compat_property_name(text, names);
    if isempty(name) || numel(text) < min(3, numel(name))
      break
    end
    found = [{name}, found];
    last = last - 2;
  end
  for k = 1:numel(found)
    value = args{last + 2 * k};
    if isa(value, 'string') && isscalar(value)
      value = char(value);
    end
    pairs.(found{k}) = value;
  end
  args = args(1:last);
end
