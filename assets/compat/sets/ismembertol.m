function varargout = ismembertol(A, B, varargin)
  % Tell which elements of one array are within a tolerance of an element of another.
  % [found, place] = ismembertol(A, B) or ismembertol(A, B, tol),
  % then any of the pairs 'ByRows', 'OutputAllIndices' and 'DataScale'.
  % u and v are alike if abs(u - v) <= tol * max(abs([A(:); B(:)])). tol is 1e-12, or 1e-6 for single.
  % place is the lowest index of such an element in B, or 0.
  % Example:
  %   [found, place] = ismembertol(0.1 + 0.2, [0.1 0.3])
  [reach, options] = compat_set_tolerance('ismembertol', {A, B}, varargin);
  shape = size(A);
  if options.ByRows
    shape = [size(A, 1), 1];
  end
  A = double(compat_set_items('ismembertol', A, options.ByRows));
  B = double(compat_set_items('ismembertol', B, options.ByRows));
  [sorted, order] = sort(B(:, 1));
  [low, high] = compat_set_window(sorted, A(:, 1), reach(1));
  if size(A, 2) == 1 && ~options.OutputAllIndices
    place = ismembertol_least(order, low, high);
  else
    place = zeros(size(low));
    matches = num2cell(place);
    for k = reshape(find(high >= low), 1, [])
      others = sort(order(low(k):high(k)));
      others = others(compat_set_near(B(others, :), A(k, :), reach));
      if ~isempty(others)
        matches{k} = reshape(others, 1, []);
        place(k) = others(1);
      end
    end
  end
  place = reshape(place, shape);
  found = place > 0;
  if options.OutputAllIndices
    place = reshape(matches, shape);
  end
  varargout = {found, place};
end

function least = ismembertol_least(values, low, high)
  % Two windows whose width is a power of two cover each range.
  least = zeros(size(low));
  width = 1;
  while any(high - low + 1 >= width)
    wide = high - low + 1 >= width;
    least(wide) = min(values(low(wide)), values(high(wide) - width + 1));
    values = min(values(1:end - width), values(1 + width:end));
    width = 2 * width;
  end
end
