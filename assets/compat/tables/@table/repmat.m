function T = repmat(T, varargin)
  % Repeat the rows.
  T = T(compat_repeated_rows(size(T, 1), varargin), :);
end
