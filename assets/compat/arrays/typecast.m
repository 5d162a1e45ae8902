function Y = typecast(X, kind)
  % Read the bytes of a numeric vector as another numeric class.
  % Y = typecast(X, class), with the lowest byte of each number first.
  % Example:
  %   typecast(single(1), 'uint32')
  narginchk(2, 2);
  kind = compat_text('typecast', kind);
  kinds = {'uint8', 'int8', 'uint16', 'int16', 'uint32', 'int32', 'single', 'uint64', 'int64', 'double'};
  widths = [8, 8, 16, 16, 32, 32, 32, 64, 64, 64];
  if ~isnumeric(X) || ~isreal(X) || issparse(X) || ~(isvector(X) || isempty(X)) || ~any(strcmp(kind, kinds))
    error('typecast:input', 'typecast: give a full, real, numeric vector and the name of a numeric class.');
  end
  from = widths(strcmp(class(X), kinds));
  to = widths(strcmp(kind, kinds));
  if mod(numel(X) * from, to) ~= 0
    error('typecast:size', 'typecast: there are too few bytes to make a whole number of values.');
  elseif isempty(X)
    Y = cast(X, kind);
    return
  end
  % bits has a column for each number, with the lowest bit first.
  if isfloat(X)
    bits = flipud(double(num2bin(X(:)))' - 48);
  else
    bits = double(bitget(reshape(X, 1, []), (1:from)'));
  end
  bits = reshape(bits, to, []);
  if any(strcmp(kind, {'single', 'double'}))
    Y = bin2num(char(flipud(bits)' + 48));
  else
    halves = 2 .^ (0:31) * reshape([bits; zeros(64 - to, size(bits, 2))], 32, []);
    Y = bitor(uint64(halves(1:2:end)), uint64(halves(2:2:end)) .* compat_power_of_two(32));
    Y = compat_unbits(Y, kind, to, cast(0, kind));
  end
  Y = Y(:);
  if isrow(X)
    Y = reshape(Y, 1, []);
  end
end
