function part = compat_part(type, x, y, z)
  % A piece of a chart, in data coordinates. The type 'extent' draws nothing, and only claims room.
  % counts tells along which axes it claims room, follows that it depends on the limits, pairs holds Nelson's
  % properties, colors a colour or a value for each face or marker, and key what it adds to the legend's sample.
  part = struct('type', type, 'x', x, 'y', y, 'z', z, 'counts', [true, true, true], 'follows', false, ...
    'pairs', {{}}, 'colors', [], 'key', struct());
end
