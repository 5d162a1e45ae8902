function count = length(T)
  % Refuse, as MATLAB does. Nelson would answer 1.
  error('length: a table has none. Use height for its rows, or width for its variables.');
end
