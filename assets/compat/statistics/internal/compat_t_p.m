function P = compat_t_p(t, freedom, tail)
  % Return the p-value of Student's t for the tail 'both', 'right' or 'left'.
  switch tail
    case 'both'
      P = 2 * tcdf(-abs(t), freedom);
    case 'right'
      P = tcdf(-t, freedom);
    otherwise
      P = tcdf(t, freedom);
  end
end
