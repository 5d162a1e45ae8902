function TT = tail(TT, varargin)
  % The last rows: eight, or as many as are asked for.
  count = compat_defaults_for({8}, varargin);
  TT = TT(max(size(TT, 1) - count{1}, 0) + 1:size(TT, 1), :);
end
