function box = compat_box_summary(y, reach)
  % The quartiles, whiskers, notch and outliers of a sample. Whiskers reach this many times the height of the box.
  y = y(~isnan(y));
  y = y(:);
  q = NaN(1, 3);
  if ~isempty(y)
    q = reshape(quantile(y, [0.25, 0.5, 0.75]), 1, 3);
  end
  height = q(3) - q(1);
  outside = y < q(1) - reach * height | y > q(3) + reach * height;
  box = struct('quartiles', q, 'whiskers', [min([q(1); y(~outside)]), max([q(3); y(~outside)])], ...
    'notch', q(2) + [-1.57, 1.57] * height / sqrt(numel(y)), 'outliers', y(outside));
end
