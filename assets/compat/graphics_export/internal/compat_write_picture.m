function compat_write_picture(pixels, file, format, dpi)
  % Write pixels as 'png', 'jpg', 'gif' or 'tif', with their resolution in the first two.
  imwrite(pixels, file, format);
  if strcmp(format, 'png')
    bytes = compat_read_bytes(file);
    density = compat_big_endian(round(dpi / 0.0254), 4);
    chunk = [double('pHYs'), density, density, 1];
    chunk = [0 0 0 9, chunk, compat_big_endian(compat_checksum(chunk), 4)];
    % It takes the place of Qt's own, or else follows the header.
    at = strfind(char(max(bytes(1:min(numel(bytes), 200)), 1)), 'pHYs'); % it would stop at a zero
    if isempty(at)
      compat_write_bytes(file, [bytes(1:33), chunk, bytes(34:end)]);
    else
      compat_write_bytes(file, [bytes(1:at(1) - 5), chunk, bytes(at(1) + 17:end)]);
    end
  elseif strcmp(format, 'jpg')
    bytes = compat_read_bytes(file);
    if strcmp(char(bytes(7:10)), 'JFIF')
      density = compat_big_endian(round(dpi), 2);
      bytes(14:18) = [1, density, density];
      compat_write_bytes(file, bytes);
    end
  else
    compat_notice(['Nelson cannot record a resolution in a .', format, ' file. It has the pixels that were asked for.']);
  end
end

function bytes = compat_big_endian(value, count)
  bytes = mod(floor(value ./ 256 .^ (count - 1:-1:0)), 256);
end

function value = compat_checksum(bytes)
  % CRC-32, on a row of bits with the lowest first.
  polynomial = mod(floor(3988292384 ./ 2 .^ (0:31)), 2);
  state = ones(1, 32);
  for bit = reshape(mod(floor((2 .^ -(0:7))' * bytes), 2), 1, [])
    state = mod([state(2:32), 0] + mod(state(1) + bit, 2) * polynomial, 2);
  end
  value = (1 - state) * (2 .^ (0:31))';
end
