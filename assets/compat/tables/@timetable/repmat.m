function TT = repmat(TT, varargin)
  % Repeat the rows.
  TT = TT(compat_repeated_rows(size(TT, 1), varargin), :);
end
