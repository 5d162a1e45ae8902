function text = int2str(A)
  % Round numbers to whole ones, and write them as text.
  % int2str(A)
  % Example:
  %   int2str([1.5 20])
  if ~isnumeric(A) && ~islogical(A)
    compat_stat_error('int2str', 'the input must be numeric or logical.');
  end
  A = round(compat_number(real(full(A))));
  if isempty(A)
    text = '';
    return
  end
  A = reshape(A, size(A, 1), []);
  A(A == 0) = 0;
  conversion = '.0f';
  if isinteger(A)
    conversion = 'd';
  end
  finite = double(A(isfinite(A)));
  width = max([numel(sprintf('%.0f', max([0; abs(finite(:))]))), 3 * ~allfinite(A)]) + 2;
  text = reshape(sprintf(['%', sprintf('%d', width), conversion], A.'), [], size(A, 1)).';
  text = text(:, find(any(text ~= ' ', 1), 1):end);
end
