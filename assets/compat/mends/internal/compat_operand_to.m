function x = compat_operand_to(x, from, shape)
  % Repeat x, whose size is from, along its dimensions of size 1.
  if any(shape == 0)
    x = reshape(x([]), shape);
  elseif any(from ~= shape)
    x = repmat(x, shape ./ from);
  end
end
