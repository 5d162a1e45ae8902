function values = compat_round_steps(range, most)
  % The multiples within range of a step of 1, 2 or 5 times a power of ten, the least that it holds under most times.
  span = range(2) - range(1);
  steps = 10 ^ floor(log10(span / most)) * [1 2 5 10 20];
  step = steps(find(span ./ steps < most, 1));
  counts = ceil(range(1) / step - 1e-9):floor(range(2) / step + 1e-9);
  if step < 1
    % Dividing gives the double nearest to 0.3, which 3 * 0.1 is not.
    values = counts / round(1 / step) + 0;
  else
    values = counts * step + 0;
  end
end
