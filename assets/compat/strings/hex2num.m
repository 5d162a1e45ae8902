function A = hex2num(text)
  % Read doubles from their bits in hexadecimal, one from each row or cell.
  % A = hex2num(text). Missing digits on the right are zeros.
  % Example:
  %   hex2num('400921fb54442d18')
  text = char(lower(cellstr(text)));
  text(text == ' ') = '0';
  [known, halves] = ismember(text, '0123456789abcdef');
  if ~all(known(:)) || size(text, 2) > 16
    compat_stat_error('hex2num', 'each number must be up to 16 hexadecimal digits.');
  end
  halves = [halves - 1, zeros(size(text, 1), 16 - size(text, 2))].';
  bytes = 16 * halves(15:-2:1, :) + halves(16:-2:2, :);
  A = reshape(typecast(uint8(bytes(:).'), 'double'), [], 1);
end
