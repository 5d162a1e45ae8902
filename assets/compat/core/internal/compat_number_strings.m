function texts = compat_number_strings(A)
  % Turn doubles into strings with up to four decimals and at least five digits. NaN is the missing string.
  if isreal(A)
    values = A(:).' + 0;
    digits = min(max(floor(log10(abs(values))), 0) + 5, 16);
    texts = cell(1, numel(values));
    for count = unique(digits)
      at = digits == count;
      texts(at) = compose(sprintf('%%.%dg', count), values(at));
    end
  else
    texts = cellfun(@num2str, num2cell(A), 'UniformOutput', false);
  end
  texts = reshape(string(texts), size(A));
  if any(isnan(A(:)))
    texts(isnan(A)) = builtin('string', NaN);
  end
end
