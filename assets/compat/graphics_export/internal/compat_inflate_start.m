function text = compat_inflate_start(bytes, count)
  % The first count characters of a zlib stream (RFC 1950 and 1951), or fewer if its first block ends before.
  bytes = bytes(3:min(numel(bytes), 2 * count + 600));
  bits = reshape(mod(floor((2 .^ -(0:7))' * bytes), 2), 1, []);
  [kind, at] = compat_take_bits(bits, 2, 2);
  if kind == 0
    text = char(bytes(6:min(numel(bytes), 5 + count)));
    return
  elseif kind == 1
    symbols = compat_huffman([8 * ones(1, 144), 9 * ones(1, 112), 7 * ones(1, 24), 8 * ones(1, 8)]);
    distances = compat_huffman(5 * ones(1, 30));
  else
    [symbols, distances, at] = compat_dynamic_codes(bits, at);
  end
  lengthBits = [zeros(1, 8), floor((4:23) / 4), 0];
  lengths = [3 + cumsum([0, 2 .^ lengthBits(1:27)]), 258];
  distanceBits = max(0, floor((0:29) / 2) - 1);
  offsets = 1 + cumsum([0, 2 .^ distanceBits(1:29)]);
  text = zeros(1, 0);
  while numel(text) < count
    [symbol, at] = compat_take_symbol(bits, at, symbols);
    if symbol < 256
      text(end + 1) = symbol;
    elseif symbol == 256
      break
    else
      [longer, at] = compat_take_bits(bits, at, lengthBits(symbol - 256));
      [code, at] = compat_take_symbol(bits, at, distances);
      [further, at] = compat_take_bits(bits, at, distanceBits(code + 1));
      back = offsets(code + 1) + further;
      copied = numel(text) - back + 1 + mod(0:lengths(symbol - 256) + longer - 1, back);
      text = [text, text(copied)];
    end
  end
  text = char(text);
end

function [symbols, distances, at] = compat_dynamic_codes(bits, at)
  [symbolCount, at] = compat_take_bits(bits, at, 5);
  [distanceCount, at] = compat_take_bits(bits, at, 5);
  [listed, at] = compat_take_bits(bits, at, 4);
  order = 1 + [16 17 18 0 8 7 9 6 10 5 11 4 12 3 13 2 14 1 15];
  sizes = zeros(1, 19);
  for k = 1:listed + 4
    [value, at] = compat_take_bits(bits, at, 3);
    sizes(order(k)) = value;
  end
  code = compat_huffman(sizes);
  sizes = zeros(1, 0);
  repeats = [2 3; 3 3; 7 11];
  while numel(sizes) < symbolCount + distanceCount + 258
    [value, at] = compat_take_symbol(bits, at, code);
    if value >= 16
      [times, at] = compat_take_bits(bits, at, repeats(value - 15, 1));
      previous = [0, sizes];
      value = (value == 16) * previous(end) * ones(1, times + repeats(value - 15, 2));
    end
    sizes = [sizes, value];
  end
  symbols = compat_huffman(sizes(1:symbolCount + 257));
  distances = compat_huffman(sizes(symbolCount + 258:end));
end

function code = compat_huffman(sizes)
  % The symbols in the order of their codes, each with its length and with where its share of 0 to 1 ends.
  used = find(sizes > 0);
  [~, order] = sort(1000 * sizes(used) + used);
  used = used(order);
  code = struct('symbols', used - 1, 'sizes', sizes(used), 'ends', cumsum(2 .^ -sizes(used)));
end

function [symbol, at] = compat_take_symbol(bits, at, code)
  k = find(code.ends > bits(at:at + 14) * (2 .^ -(1:15))', 1);
  symbol = code.symbols(k);
  at = at + code.sizes(k);
end

function [value, at] = compat_take_bits(bits, at, count)
  value = 0;
  if count > 0
    value = bits(at:at + count - 1) * (2 .^ (0:count - 1))';
  end
  at = at + count;
end
