function [C, ia, ib] = compat_set_result(pair, fromA, fromB, stable, asRow)
  % Collect the members whose numbers fromA and fromB mark, from the first and from the second set of a pair.
  ia = reshape(pair.firstA(fromA), [], 1);
  ib = reshape(pair.firstB(fromB), [], 1);
  if stable
    ia = sort(ia);
    ib = sort(ib);
    places = [ia; ib + numel(pair.a)];
  else
    places = pair.firstA .* fromA + (pair.firstB + numel(pair.a)) .* fromB;
    places = places(fromA | fromB);
  end
  C = compat_take(pair.items, 1, places);
  if asRow
    C = reshape(C, 1, []);
  end
end
