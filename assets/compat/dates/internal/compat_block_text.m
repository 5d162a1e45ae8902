function texts = compat_block_text(block)
  % Turn rows of character codes into a column cell of texts, leaving out the zeros that pad them.
  lengths = compat_sum_along(block > 0, 2);
  codes = reshape(block', [], 1);
  last = cumsum(lengths);
  texts = compat_fields_text(struct('text', char(codes(codes > 0)), 'first', last - lengths + 1, 'last', last));
end
