function A = table2array(TT)
  % The variables side by side, without the row times.
  A = TT{:, :};
end
