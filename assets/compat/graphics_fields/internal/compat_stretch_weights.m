function weights = compat_stretch_weights(from, to)
  % The matrix that interpolates linearly from one count of evenly spaced points to another over the same span.
  weights = max(1 - abs(repmat(linspace(1, from, to)', 1, from) - repmat(1:from, to, 1)), 0);
end
