function [reach, options] = compat_set_tolerance(caller, inputs, args)
  % Read the tolerance and the options of uniquetol and ismembertol.
  % reach is the absolute tolerance: one number, or with ByRows a row that has one for each column.
  if ~all(cellfun(@isfloat, inputs)) || ~all(cellfun(@isreal, inputs))
    error([caller, ':type'], [caller, ': the data must be real, and double or single.']);
  end
  tolerance = 1e-12;
  if any(cellfun(@(input) isa(input, 'single'), inputs))
    tolerance = 1e-6;
  end
  if ~isempty(args) && isnumeric(args{1})
    tolerance = double(args{1});
    args = args(2:end);
    validateattributes(tolerance, {'double'}, {'scalar', 'real', 'nonnan', 'nonnegative'}, caller, 'tol');
  end
  options = struct('ByRows', false, 'OutputAllIndices', false, 'DataScale', [], 'highest', false);
  if strcmp(caller, 'uniquetol') && mod(numel(args), 2) == 1
    options.highest = strcmp(validatestring(args{1}, {'lowest', 'highest'}, caller), 'highest');
    args = args(2:end);
  end
  if mod(numel(args), 2) == 1
    error([caller, ':option'], [caller, ': options come in pairs of a name and a value.']);
  end
  for k = 1:2:numel(args)
    name = validatestring(args{k}, {'ByRows', 'OutputAllIndices', 'DataScale'}, caller);
    options.(name) = args{k + 1};
  end
  data = [];
  for k = 1:numel(inputs)
    items = double(compat_set_items(caller, inputs{k}, options.ByRows));
    if k > 1 && size(items, 2) ~= size(data, 2)
      error([caller, ':rows'], [caller, ': with ByRows, both inputs must have the same number of columns.']);
    end
    data = [data; zeros(1, size(items, 2)); items];
  end
  scale = double(options.DataScale);
  if isempty(scale)
    data(~isfinite(data)) = 0;
    scale = max(abs(data), [], 1);
  elseif ~isscalar(scale) && numel(scale) ~= size(data, 2)
    error([caller, ':scale'], [caller, ': DataScale must be one number, or with ByRows one for each column.']);
  end
  reach = tolerance * reshape(scale, 1, []) + zeros(1, size(data, 2));
end
