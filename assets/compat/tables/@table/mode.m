function result = mode(T, varargin)
  % The most frequent value of each variable, as a table.
  result = compat_table_reduce('mode', T, varargin);
end
