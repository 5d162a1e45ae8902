function sheets = compat_slice_sheets(grid, places)
  % The x, y and z of each cut through a volume: planes at the places along each axis, or the one surface that they make.
  rulers = {grid{1}(1, :, 1), grid{2}(:, 1, 1)', reshape(grid{3}(1, 1, :), 1, [])};
  sheets = {};
  if min(size(places{1})) > 1
    sheets = {places};
  else
    for k = 1:3
      others = find((1:3) ~= k);
      for place = reshape(places{k}, 1, [])
        sheet = cell(1, 3);
        [first, second] = meshgrid(rulers{others});
        sheet([others, k]) = {first, second, repmat(place, size(first))};
        sheets{end + 1} = sheet;
      end
    end
  end
end
