function block = compat_digit_block(numbers, least)
  % Write a column of whole numbers as rows of character codes, with at least so many digits. 0 pads the rows.
  numbers(~isfinite(numbers)) = 0;
  magnitudes = abs(numbers);
  width = max(least, numel(sprintf('%.0f', max([0; magnitudes]))));
  block = zeros(numel(numbers), width + 1);
  block(:, 1) = 45 * double(numbers < 0);
  for place = 1:width
    rest = floor(magnitudes / 10);
    block(:, width + 2 - place) = (48 + magnitudes - 10 * rest) .* double(magnitudes > 0 | place <= least);
    magnitudes = rest;
  end
end
