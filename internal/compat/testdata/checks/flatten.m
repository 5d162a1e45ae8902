function [form, numbers] = flatten(value)
  % Split a value into a text of its classes, sizes and characters, and a row of its numbers.
  form = [class(value), '[', sprintf('%d ', size(value)), ']'];
  numbers = zeros(1, 0);
  parts = {};
  if ischar(value)
    form = [form, '''', strrep(reshape(value', 1, []), char(10), '\n'), ''''];
  elseif isnumeric(value) || islogical(value)
    column = double(full(value(:)));
    numbers = reshape(real(column), 1, []);
    if any(imag(column) ~= 0)
      form = [form, 'complex'];
      numbers = [numbers, reshape(imag(column), 1, [])];
    end
  elseif iscell(value)
    parts = value;
  elseif isstruct(value)
    parts = {fieldnames(value), struct2cell(value)};
  elseif isa(value, 'string')
    parts = cellstr(value);
  else
    error(['a ', class(value), ' cannot be compared; convert it first']);
  end
  for k = 1:numel(parts)
    [partForm, partNumbers] = flatten(parts{k});
    form = [form, '{', partForm, '}'];
    numbers = [numbers, partNumbers];
  end
end
