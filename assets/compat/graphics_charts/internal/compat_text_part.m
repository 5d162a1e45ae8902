function part = compat_text_part(x, y, text, pairs)
  % A text that claims no room, with Nelson's own properties in pairs.
  part = compat_part('text', x, y, []);
  part.counts(:) = false;
  part.pairs = [{'String', text, 'Interpreter', 'none'}, pairs];
end
