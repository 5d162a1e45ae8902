function days = datenum(varargin)
  % Count days from years, months and days. Nelson's own miscounts a month after the thirteenth.
  parts = varargin;
  first = parts{1};
  if nargin >= 3 && any(parts{2}(:) > 12)
    compat_used('datenum');
    years = max(floor((parts{2} - 1) / 12), 0);
    parts(1:2) = {first + years, parts{2} - 12 * years};
  elseif nargin == 1 && any(size(first, 2) == [3, 6]) && any(first(:, 2) > 12)
    columns = num2cell(first, 1);
    days = datenum(columns{:});
    return
  end
  days = builtin('datenum', parts{:});
end
