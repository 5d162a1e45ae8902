function TT = head(TT, varargin)
  % The first rows: eight, or as many as are asked for.
  count = compat_defaults_for({8}, varargin);
  TT = TT(1:min(count{1}, size(TT, 1)), :);
end
