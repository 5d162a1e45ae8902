function [functions, domain, args] = compat_function_arguments(name, args, domain)
  % Take one function or three, and an interval if there is one, from the front of args. domain has four numbers.
  count = 1;
  if numel(args) >= 3 && ~isnumeric(args{2}) && ~isnumeric(args{3}) && (name(1) == 'e' || ~ischar(args{2}))
    count = 3;
  end
  functions = args(1:min(count, numel(args)));
  args = args(numel(functions) + 1:end);
  texts = cellfun('isclass', functions, 'char') | cellfun('isclass', functions, 'string');
  if isempty(functions) || ~all(texts | cellfun('isclass', functions, 'function_handle'))
    error('graphics:data', [name, ' takes a function of two variables, such as @(x, y) x .* y.']);
  end
  if any(texts)
    functions(texts) = compat_text_functions(cellstr(string(functions(texts))));
  end
  if ~isempty(args) && isnumeric(args{1}) && ~isscalar(args{1})
    domain = reshape(double(args{1}), 1, []);
    args = args(2:end);
  end
  if numel(domain) == 2
    domain = [domain, domain];
  end
  if numel(domain) ~= 4 || ~all(isfinite(domain)) || domain(1) == domain(2) || domain(3) == domain(4)
    error('graphics:data', 'The interval must be [low high] or [xmin xmax ymin ymax].');
  end
  domain = [sort(domain(1:2)), sort(domain(3:4))];
end
